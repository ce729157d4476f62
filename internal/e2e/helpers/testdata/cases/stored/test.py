from harness import Stack, client, equal, fails


def put(name: str, text: str, kind: str = "String") -> None:
    client("ssm").put_parameter(Name=name, Value=text, Type=kind)


def test_a_plain_parameter_is_read_where_no_reference_works(stack: Stack) -> None:
    put("motto", "all is well")
    with fails("there is no SSM parameter /network/subnets"):
        stack.deploy()
    put("/network/subnets", "a,b", "StringList")
    stack.deploy()
    group = stack["aws_db_subnet_group.main"].properties
    equal((group["SubnetIds"], group["DBSubnetGroupDescription"]), (["a", "b"], '{"motto":"all is well"}'))


def test_a_secure_string_is_refused_unless_its_value_is_given(stack: Stack) -> None:
    put("motto", "all is well")
    put("/network/subnets", "hidden-text", "SecureString")
    stack.function.secrets.append("hidden-text")
    with fails("is a SecureString"):
        stack.deploy()
    stack.deploy(SsmParameterSubnetsValue="subnet-given")
    equal(stack["aws_db_subnet_group.main"].properties["SubnetIds"], ["subnet-given"])


def test_text_that_needs_escaping_does_not_go_into_json(stack: Stack) -> None:
    put("motto", 'say "no"')
    try:
        stack.deploy(SsmParameterSubnetsValue="subnet-given")
    except AssertionError as error:
        assert "has no Quotable" in str(error), error
    else:
        raise AssertionError("it was deployed")


def test_the_function_reads_secrets_for_a_secure_string(stack: Stack) -> None:
    secrets = client("secretsmanager")
    secrets.create_secret(Name="prod/db", SecretString='{"user": "the-user", "port": 5432}')
    stack.give("random_password.p", Ref=secrets.create_secret(Name="generated", SecretString="the-password")["ARN"])
    put("/app/token", "the-token", "SecureString")
    stack.function.secrets += ["the-user", "the-password", "the-token"]

    def url() -> str:
        return str(client("ssm").get_parameter(Name="/app/url", WithDecryption=True)["Parameter"]["Value"])

    stack.deploy("copies")
    equal(url(), "db://the-user:the-password@host:5432/?the-token")
    stack.deploy("copies", RandomPasswordPResult="given-password")
    equal(url(), "db://the-user:given-password@host:5432/?the-token")
