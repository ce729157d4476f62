from harness import Json, Stack, aws_error, client, equal, fails


def values() -> dict[str, str]:
    ssm = client("ssm")
    names = [one["Name"] for one in ssm.describe_parameters()["Parameters"]]
    return {name: ssm.get_parameter(Name=name, WithDecryption=True)["Parameter"]["Value"] for name in names}


def test_create_update_replace_delete(stack: Stack) -> None:
    stack.deploy(Text="Xk29-first")
    equal(stack.function.secrets, ["Xk29-first"])  # the parameter is a hidden one
    equal(stack.outputs, {"Version": 1, "Arn": client("ssm").get_parameter(Name="/app/db")["Parameter"]["ARN"]})
    stack.deploy("retagged", Text="Xk29-first")
    equal(stack.outputs["Version"], 1)
    equal(client("ssm").list_tags_for_resource(ResourceType="Parameter", ResourceId="/app/db")["TagList"], [{"Key": "Team", "Value": "web"}])
    stack.deploy("retagged", Text="Xk29-second")
    equal([values(), stack.outputs["Version"]], [{"/app/db": "Xk29-second"}, 2])
    stack.deploy("renamed", Text="Xk29-second")
    equal(values(), {"db": "Xk29-second"})
    stack.delete()
    equal(values(), {})


def test_a_value_that_was_set_by_hand_outlasts_other_changes(stack: Stack) -> None:
    stack.deploy(Text="a dummy")
    client("ssm").put_parameter(Name="/app/db", Type="SecureString", Value="Xk29-real", Overwrite=True)
    stack.repeats = False  # a repeat adds a version
    stack.deploy("described", Text="a dummy")
    equal(values(), {"/app/db": "Xk29-real"})


def test_only_overwrite_takes_a_parameter_over(stack: Stack) -> None:
    for name in ["/app/db", "db"]:
        client("ssm").put_parameter(Name=name, Type="SecureString", Value="theirs")
    with fails("/app/db exists already"):
        stack.deploy(Text="Xk29-ours")
    stack.deploy("renamed", Text="Xk29-ours")
    equal(values(), {"/app/db": "theirs", "db": "Xk29-ours"})


def test_a_creation_that_fails_halfway_leaves_nothing(stack: Stack) -> None:
    def refuse_tags(call: str, params: Json) -> None:
        if call == "ssm:AddTagsToResource":
            raise aws_error("TooManyTagsError")

    stack.function.before = refuse_tags
    with fails("TooManyTagsError"):
        stack.deploy(Text="Xk29-first")
    equal(values(), {})
