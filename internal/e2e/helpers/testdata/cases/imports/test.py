from harness import Json, Stack, client, equal


def test_live_rules_entries_and_routes_stay(stack: Stack) -> None:
    ec2 = client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]

    def network() -> list[Json]:
        own = [{"Name": "vpc-id", "Values": [vpc]}]
        return [
            ec2.describe_security_groups(Filters=own)["SecurityGroups"][0],
            ec2.describe_network_acls(Filters=own)["NetworkAcls"][0],
            ec2.describe_route_tables(Filters=own)["RouteTables"][0],
        ]

    group, acl, table = network()
    gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.create_route(RouteTableId=table["RouteTableId"], DestinationCidrBlock="0.0.0.0/0", GatewayId=gateway)
    ec2.authorize_security_group_ingress(GroupId=group["GroupId"], IpProtocol="-1", CidrIp="10.0.0.0/8")
    stack.give("aws_vpc.main", Ref=vpc, DefaultNetworkAcl=acl["NetworkAclId"], DefaultSecurityGroup=group["GroupId"])
    before = network()
    for source in ("network-imported", "network"):
        stack.deploy(source)
        equal(network(), before)


def test_an_object_keeps_what_was_written_since(stack: Stack) -> None:
    s3 = client("s3")
    s3.create_bucket(Bucket="site")
    s3.put_object(Bucket="site", Key="note", Body=b"later")
    for source in ("object-imported", "object"):
        stack.deploy(source)
        equal(s3.get_object(Bucket="site", Key="note")["Body"].read(), b"later")


def test_an_object_that_is_gone_is_written(stack: Stack) -> None:
    s3 = client("s3")
    s3.create_bucket(Bucket="site")
    s3.put_object(Bucket="site", Key="notes", Body=b"other")
    stack.deploy("object-imported")
    equal(s3.get_object(Bucket="site", Key="note")["Body"].read(), b"first")


def test_a_function_is_not_invoked_again(stack: Stack) -> None:
    calls: list[str] = []
    stack.function.before = lambda call, params: calls.append(call)
    for source in ("invocation-imported", "invocation"):
        stack.deploy(source)
    equal(calls, [])
