from harness import ACCOUNT, Json, Stack, client, equal, fails

TRUST = '{"Version": "2012-10-17", "Statement": []}'


def tagged(kind: str, **tags: str) -> list[Json]:
    return [{"ResourceType": kind, "Tags": [{"Key": key, "Value": text} for key, text in tags.items()]}]


def answer_with_images(stack: Stack, *images: tuple[str, str]) -> None:
    """Answers in moto's place, which cannot date an image. Each image is on a page of its own."""

    def before(call: str, params: Json) -> Json | None:
        if not call.endswith("DescribeImages"):
            return None
        found = [
            {"ImageId": f"ami-{name}", "Name": name, "CreationDate": f"{day}T00:00:00.000Z", "RootDeviceName": f"/dev/{name}"}
            for name, day in images
        ]
        if "ImageIds" in params:
            return {"Images": [image for image in found if image["ImageId"] in params["ImageIds"]]}
        page = int(params.get("NextToken", 0))
        return {"Images": found[page : page + 1]} | ({"NextToken": str(page + 1)} if page + 1 < len(found) else {})

    stack.function.before = before


def test_a_network_and_the_newest_image(stack: Stack) -> None:
    ec2 = client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.1.0.0/16", TagSpecifications=tagged("vpc", Name="main"))["Vpc"]["VpcId"]
    table = ec2.describe_route_tables(Filters=[{"Name": "vpc-id", "Values": [vpc]}])["RouteTables"][0]["RouteTableId"]
    group = ec2.create_security_group(GroupName="web", Description="web", VpcId=vpc)["GroupId"]
    ec2.create_security_group(GroupName="web", Description="in the default VPC")
    answer_with_images(stack, ("base-1", "2024-01-01"), ("base-2", "2025-01-01"), ("base-beta", "2026-01-01"), ("base-3", "2023-01-01"))
    with fails("is empty"):
        ec2.create_subnet(VpcId=vpc, CidrBlock="10.1.0.0/24", AvailabilityZone="us-east-1c")
        stack.deploy("network")

    # moto lists subnets by zone, and would choose one at random.
    web: Json = {"TagSpecifications": tagged("subnet", Tier="web"), "AvailabilityZone": "us-east-1a"}
    subnets = [ec2.create_subnet(VpcId=vpc, CidrBlock=f"10.1.{n}.0/24", **web)["Subnet"]["SubnetId"] for n in (1, 2)]
    stack.deploy("network")
    want = {
        "Vpc": f"arn:aws:ec2:us-east-1:{ACCOUNT}:vpc/{vpc} 10.1.0.0/16 true",
        "Tables": f"{table} {table}",
        "Default": "172.31.0.0/16",
        "Subnets": " ".join(subnets),
        "Zone": "us-east-1c",
        "Group": group,
        "Zones": "us-east-1b us-east-1c",
    }
    equal(stack.outputs, want)
    instance = stack["aws_instance.web"].properties
    equal(instance["SubnetId"], subnets[0])
    equal(instance["ImageId"], "ami-base-2")
    equal(instance["BlockDeviceMappings"][0]["DeviceName"], "/dev/base-2")

    stack.deploy("network", AmiBaseId="ami-base-1")
    equal(stack["aws_instance.web"].properties["BlockDeviceMappings"][0]["DeviceName"], "/dev/base-1")


def test_no_match_and_several_fail(stack: Stack) -> None:
    answer_with_images(stack)
    with fails("nothing that describe_images gave matches"):
        stack.deploy("image")
    answer_with_images(stack, ("base-1", "2024-01-01"), ("base-2", "2025-01-01"))
    with fails("2 things"):
        stack.deploy("image")
    stack.deploy("image", AmiBaseId="ami-given")
    equal(stack.custom(), [])


def make_zone(name: str, private: bool, team: str) -> Json:
    route53 = client("route53")
    vpc = {"VPC": {"VPCRegion": "us-east-1", "VPCId": "vpc-01234567"}} if private else {}
    config = {"PrivateZone": private, "Comment": team}  # moto 5.1 fails without a comment
    zone: Json = route53.create_hosted_zone(Name=name, CallerReference=f"{name}{private}{team}", HostedZoneConfig=config, **vpc)
    zone["Id"] = zone["HostedZone"]["Id"].removeprefix("/hostedzone/")
    route53.change_tags_for_resource(ResourceType="hostedzone", ResourceId=zone["Id"], AddTags=[{"Key": "Team", "Value": team}])
    return zone


def make_certificate(region: str, use: str) -> str:
    tags = [{"Key": "Use", "Value": use}]
    return str(client("acm", region).request_certificate(DomainName="example.com", ValidationMethod="DNS", Tags=tags)["CertificateArn"])


def test_zones_roles_and_a_certificate_of_another_region(stack: Stack) -> None:
    public = make_zone("example.com", False, "core")
    private = make_zone("example.com", True, "core")
    make_zone("example.com", True, "other")
    make_zone("www.example.com", False, "core")
    certificate = make_certificate("eu-west-1", "site")
    make_certificate("eu-west-1", "mail")
    for name in ("deployer", "deploy", "undeploy"):
        client("iam").create_role(RoleName=name, Path="/teams/", AssumeRolePolicyDocument=TRUST)
    stack.deploy("site")
    want = {
        "Public": public["Id"],
        "Servers": " ".join(public["DelegationSet"]["NameServers"]),
        "Private": f"arn:aws:route53:::hostedzone/{private['Id']}",
        "Name": "example.com",
        "Certificate": certificate,
        "Role": f"arn:aws:iam::{ACCOUNT}:role/teams/deploy",
        "Roles": "deploy,deployer",
    }
    equal(stack.outputs, want)
