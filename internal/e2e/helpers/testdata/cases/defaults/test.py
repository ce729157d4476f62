from harness import Json, Stack, client, equal, fails


def first(kind: str, call: str, vpc: str, **wanted: str) -> Json:
    filters = [{"Name": name, "Values": [text]} for name, text in {"vpc-id": vpc, **wanted}.items()]
    found: Json = getattr(client("ec2"), call)(Filters=filters)[kind][0]
    return found


def main_table(vpc: str) -> Json:
    return first("RouteTables", "describe_route_tables", vpc, **{"association.main": "true"})


def default_group(vpc: str) -> Json:
    return first("SecurityGroups", "describe_security_groups", vpc, **{"group-name": "default"})


def give_vpc(stack: Stack) -> str:
    vpc: str = client("ec2").create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    acl = first("NetworkAcls", "describe_network_acls", vpc)["NetworkAclId"]
    stack.give("aws_vpc.main", Ref=vpc, DefaultNetworkAcl=acl, DefaultSecurityGroup=default_group(vpc)["GroupId"])
    return vpc


def test_a_vpcs_own_things_are_emptied_once(stack: Stack) -> None:
    ec2 = client("ec2")
    vpc = give_vpc(stack)
    gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.create_route(RouteTableId=main_table(vpc)["RouteTableId"], DestinationCidrBlock="0.0.0.0/0", GatewayId=gateway)
    ec2.authorize_security_group_ingress(GroupId=default_group(vpc)["GroupId"], IpProtocol="-1", CidrIp="0.0.0.0/0")

    stack.deploy()
    group = default_group(vpc)
    equal(stack.outputs, {"Group": group["GroupId"], "Table": main_table(vpc)["RouteTableId"]})
    equal(group["IpPermissions"] + group["IpPermissionsEgress"], [])
    equal([route["GatewayId"] for route in main_table(vpc)["Routes"]], ["local"])
    equal({entry["RuleNumber"] for entry in first("NetworkAcls", "describe_network_acls", vpc)["Entries"]}, {32767})
    rules = [r.properties for r in stack.resources.values() if r.type == "AWS::EC2::SecurityGroupIngress"]
    equal([(rule["GroupId"], rule["CidrIp"]) for rule in rules], [(group["GroupId"], "10.0.0.0/8")])

    # This stands for the rule that CloudFormation has made meanwhile.
    ec2.authorize_security_group_ingress(GroupId=group["GroupId"], IpProtocol="tcp", FromPort=443, ToPort=443, CidrIp="10.0.0.0/8")
    equal(stack.send("Update", stack["aws_default_security_group.main"], stack["aws_default_security_group.main"])["Status"], "SUCCESS")
    stack.deploy(Team="shop")
    stack.delete()
    equal(len(default_group(vpc)["IpPermissions"]), 1)
    equal(default_group(vpc)["Tags"], [{"Key": "Team", "Value": "shop"}])


def test_another_acl_is_refused(stack: Stack) -> None:
    vpc = give_vpc(stack)
    acl = client("ec2").create_network_acl(VpcId=vpc)["NetworkAcl"]["NetworkAclId"]
    stack.give("aws_vpc.main", Ref=vpc, DefaultNetworkAcl=acl, DefaultSecurityGroup=default_group(vpc)["GroupId"])
    with fails("is not a default network ACL"):
        stack.deploy()


def test_the_default_vpc_is_taken_over_and_outlives_the_stack(stack: Stack) -> None:
    ec2 = client("ec2")
    stack.deploy("region")
    stack.delete()
    vpc = stack.outputs["Vpc"]
    equal(ec2.describe_vpcs(VpcIds=[vpc])["Vpcs"][0]["IsDefault"], True)
    equal(ec2.describe_vpc_attribute(VpcId=vpc, Attribute="enableDnsHostnames")["EnableDnsHostnames"]["Value"], False)
    equal(default_group(vpc)["GroupId"], stack.outputs["Group"])
    equal(default_group(vpc)["IpPermissionsEgress"], [])
    subnet = ec2.describe_subnets(SubnetIds=[stack.outputs["Subnet"]])["Subnets"][0]
    equal((subnet["AvailabilityZone"], subnet["DefaultForAz"], subnet["MapPublicIpOnLaunch"]), ("us-east-1a", True, False))


def test_a_missing_default_vpc_is_made(stack: Stack) -> None:
    ec2 = client("ec2")
    for subnet in ec2.describe_subnets()["Subnets"]:
        ec2.delete_subnet(SubnetId=subnet["SubnetId"])
    gone = ec2.describe_vpcs()["Vpcs"][0]["VpcId"]
    ec2.delete_vpc(VpcId=gone)
    stack.deploy("region")
    equal([vpc["VpcId"] for vpc in ec2.describe_vpcs()["Vpcs"]], [stack.outputs["Vpc"]])
    assert stack.outputs["Vpc"] != gone


def test_the_main_table_is_given_back(stack: Stack) -> None:
    vpc = give_vpc(stack)
    original = main_table(vpc)["RouteTableId"]
    for _ in range(2):
        table = client("ec2").create_route_table(VpcId=vpc)["RouteTable"]["RouteTableId"]
        stack.deploy("association", Vpc=vpc, Table=table)
        equal(main_table(vpc)["RouteTableId"], table)
    stack.delete()
    equal(main_table(vpc)["RouteTableId"], original)
