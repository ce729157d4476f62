"""Applies one source with Terraform and with the helper, and compares what each leaves in the account."""

import json
from pathlib import Path

from engine import terraform_apply
from harness import Json, Stack, client, equal

HEADERS = ["ContentType", "CacheControl", "ContentDisposition", "StorageClass", "Metadata", "ServerSideEncryption", "ETag"]
PASSWORD = "Xk29-the-password"


def prepare(side: str) -> None:
    client("s3").create_bucket(Bucket=side + "-site")
    client("ec2").create_vpc(CidrBlock="10.7.0.0/16", TagSpecifications=[{"ResourceType": "vpc", "Tags": [{"Key": "Side", "Value": side}]}])
    client("kms").create_alias(AliasName="alias/" + side, TargetKeyId=client("kms").create_key()["KeyMetadata"]["KeyId"])


def as_map(tags: list[Json]) -> Json:
    return {tag["Key"]: tag["Value"] for tag in tags}


def objects(side: str) -> Json:
    s3 = client("s3")
    found = {}
    for listed in s3.list_objects_v2(Bucket=side + "-site")["Contents"]:
        place = {"Bucket": side + "-site", "Key": listed["Key"]}
        one = s3.get_object(**place)
        found[listed["Key"]] = [one["Body"].read().hex(), as_map(s3.get_object_tagging(**place)["TagSet"]), *map(one.get, HEADERS)]
    return found


def parameter(side: str) -> list[object]:
    ssm = client("ssm")
    (version,) = ssm.get_parameter_history(Name=f"/{side}/db", WithDecryption=True)["Parameters"]
    tags = ssm.list_tags_for_resource(ResourceType="Parameter", ResourceId=f"/{side}/db")["TagList"]
    return [as_map(tags), *map(version.get, ["Type", "Value", "Description", "KeyId"])]


def network(side: str) -> list[object]:
    ec2 = client("ec2")
    (vpc,) = ec2.describe_vpcs(Filters=[{"Name": "tag:Side", "Values": [side]}])["Vpcs"]
    (group,) = ec2.describe_security_groups(Filters=[{"Name": "vpc-id", "Values": [vpc["VpcId"]]}])["SecurityGroups"]
    return [as_map(vpc["Tags"]), as_map(group["Tags"]), group["IpPermissions"], group["IpPermissionsEgress"]]


def grants(side: str) -> list[object]:
    key = client("kms").describe_key(KeyId="alias/" + side)["KeyMetadata"]["KeyId"]
    (grant,) = client("kms").list_grants(KeyId=key)["Grants"]
    return [grant.get(name) for name in ["Name", "GranteePrincipal", "Operations", "Constraints"]]


def test_the_outcome_is_terraforms(stack: Stack) -> None:
    for name in ["web-1", "db-1"]:
        client("ec2").register_image(Name=name)
    prepare("engine")
    prepare("helper")
    outputs = terraform_apply(Path(__file__).parent, side="engine", password=PASSWORD)
    stack.repeats = False  # moto, unlike KMS, makes a second grant of one name
    stack.deploy(Side="helper", Password=PASSWORD)

    def as_helper(value: object) -> object:
        return json.loads(json.dumps(value).replace("engine", "helper"))

    equal({name.lower(): value for name, value in stack.outputs.items()}, as_helper(outputs))
    for outcome in [objects, parameter, network, grants]:
        equal(outcome("helper"), as_helper(outcome("engine")))
