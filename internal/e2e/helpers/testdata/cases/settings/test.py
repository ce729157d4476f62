import io
from datetime import UTC, datetime

from harness import ACCOUNT, Json, Stack, client, equal, fails


def test_account_settings_are_made_changed_and_undone(stack: Stack) -> None:
    stack.deploy()
    stack.deploy(Length="14")
    policy = client("iam").get_account_password_policy()["PasswordPolicy"]
    equal((policy["MinimumPasswordLength"], policy["RequireSymbols"], policy["AllowUsersToChangePassword"]), (14, True, True))
    block = client("s3control").get_public_access_block(AccountId=ACCOUNT)["PublicAccessBlockConfiguration"]
    equal([name for name, on in block.items() if on], ["BlockPublicAcls"])
    equal(client("ec2").get_ebs_encryption_by_default()["EbsEncryptionByDefault"], True)
    stack.delete()
    equal(client("ec2").get_ebs_encryption_by_default()["EbsEncryptionByDefault"], False)


def test_an_item_moves_with_its_key(stack: Stack) -> None:
    dynamodb = client("dynamodb")
    dynamodb.create_table(
        TableName="shop",
        KeySchema=[{"AttributeName": "id", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "id", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )
    stack.deploy("item")
    stack.deploy("item", Name="b")
    item = {"id": {"S": "b"}, "count": {"N": "1"}, "sold": {"BOOL": False}, "note": {"S": ""}, "parts": {"L": []}}
    equal(dynamodb.scan(TableName="shop")["Items"], [item])
    stack.delete()
    equal(dynamodb.scan(TableName="shop")["Items"], [])


def test_a_changed_grant_is_replaced(stack: Stack) -> None:
    stack.repeats = False  # moto makes a second grant of the same name, and KMS does not
    kms = client("kms")
    key = kms.create_key()["KeyMetadata"]
    stack.give("aws_kms_key.main", Ref=key["KeyId"], KeyId=key["KeyId"], Arn=key["Arn"])
    stack.deploy("grant")
    stack.deploy("grant", Operation="Encrypt")
    grants = kms.list_grants(KeyId=key["KeyId"])["Grants"]
    wanted = (stack.outputs["Grant"], ["Encrypt"], {"EncryptionContextEquals": {"Team": "web"}})
    equal([(grant["GrantId"], grant["Operations"], grant["Constraints"]) for grant in grants], [wanted])
    equal(client("iam").list_account_aliases()["AccountAliases"], ["shop"])
    stack.delete()
    equal(kms.list_grants(KeyId=key["KeyId"])["Grants"], [])
    equal(client("iam").list_account_aliases()["AccountAliases"], [])


def give_password(stack: Stack) -> None:
    client("iam").create_user(UserName="ann")
    stack.function.secrets.append("Made-up-1")
    stack.give("AWS::SecretsManager::Secret", Ref=client("secretsmanager").create_secret(Name="first", SecretString="Made-up-1")["ARN"])


def test_a_user_gets_the_secrets_password(stack: Stack) -> None:
    give_password(stack)
    sent = []
    stack.function.before = lambda call, params: sent.append(params.get("Password"))
    stack.deploy("login")
    assert "Made-up-1" in sent
    client("iam").get_login_profile(UserName="ann")
    stack.delete()
    client("iam").create_login_profile(UserName="ann", Password="another")  # which fails if she has one


def test_an_older_password_is_not_taken_for_the_stacks(stack: Stack) -> None:
    give_password(stack)
    client("iam").create_login_profile(UserName="ann", Password="hers")
    old = {"LoginProfile": {"CreateDate": datetime(2020, 1, 1, tzinfo=UTC)}}
    stack.function.before = lambda call, params: old if call.endswith("GetLoginProfile") else None
    with fails("has a password already"):
        stack.deploy("login")
    client("iam").get_login_profile(UserName="ann")


def test_an_invocation_gives_its_result_or_fails(stack: Stack) -> None:
    failure = {"FunctionError": "Unhandled"}

    def echo(call: str, params: Json) -> Json:  # moto would need Docker
        return failure | {"Payload": io.BytesIO(params["Payload"])}

    stack.function.before = echo
    with fails("seed failed"):
        stack.deploy("invocation")
    failure.clear()
    stack.deploy("invocation")
    equal(stack.outputs["Result"], '{"rows":2}')
