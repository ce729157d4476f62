"""Takes over one of the things that EC2 makes by itself, and empties it unless it is imported. As in Terraform, it outlives the stack."""

from collections.abc import Callable
from typing import Any

from core import KINDS, Failure, Json, Kind, Request, Result

# An ACL's last entries, which deny all and cannot be deleted, have numbers from this one on.
FIXED_ENTRIES = 32767
DESTINATIONS = ("DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId")


def filtered_by(wanted: dict[str, str]) -> Json:
    return {"Filters": [{"Name": name, "Values": [text]} for name, text in wanted.items()]}


def must_empty(request: Request, taken_id: str) -> bool:
    """After the first time its rules are the stack's own, and in an import they are in use."""
    return taken_id != request.id and not request.only_takes_over()


def default_group(ec2: Any, vpc_id: str) -> Json:
    groups: list[Json] = ec2.describe_security_groups(**filtered_by({"group-name": "default", "vpc-id": vpc_id}))["SecurityGroups"]
    if not groups:
        raise Failure(f"{vpc_id} has no default security group; check that the VPC exists")
    return groups[0]


def take_security_group(ec2: Any, request: Request) -> Result:
    group = default_group(ec2, request.properties["VpcId"])
    group_id = group["GroupId"]
    if must_empty(request, group_id):
        if group["IpPermissions"]:
            ec2.revoke_security_group_ingress(GroupId=group_id, IpPermissions=group["IpPermissions"])
        if group["IpPermissionsEgress"]:
            ec2.revoke_security_group_egress(GroupId=group_id, IpPermissions=group["IpPermissionsEgress"])
    return Result(group_id, {"GroupId": group_id, "VpcId": group["VpcId"], "OwnerId": group["OwnerId"]})


def take_network_acl(ec2: Any, request: Request) -> Result:
    acl_id = request.properties["Id"]
    acl = ec2.describe_network_acls(NetworkAclIds=[acl_id])["NetworkAcls"][0]
    if not acl["IsDefault"]:
        raise Failure(f"{acl_id} is not a default network ACL; use aws_network_acl")
    for entry in acl["Entries"] if must_empty(request, acl_id) else []:
        if entry["RuleNumber"] < FIXED_ENTRIES:
            ec2.delete_network_acl_entry(NetworkAclId=acl_id, RuleNumber=entry["RuleNumber"], Egress=entry["Egress"])
    return Result(acl_id, {"VpcId": acl["VpcId"]})


def is_own_route(route: Json) -> bool:
    """Reports whether a route is not one that EC2, a propagation or a gateway endpoint keeps."""
    gateway = route.get("GatewayId", "")
    of_endpoint = gateway.startswith("vpce-") and "DestinationPrefixListId" in route
    return not of_endpoint and gateway not in ("local", "VpcLattice") and route.get("Origin") != "EnableVgwRoutePropagation"


def take_route_table(ec2: Any, request: Request) -> Result:
    table_id = request.properties["Id"]
    table = ec2.describe_route_tables(RouteTableIds=[table_id])["RouteTables"][0]
    if must_empty(request, table_id):
        for gateway in table.get("PropagatingVgws", []):
            ec2.disable_vgw_route_propagation(RouteTableId=table_id, GatewayId=gateway["GatewayId"])
        for route in filter(is_own_route, table["Routes"]):
            ec2.delete_route(RouteTableId=table_id, **{key: route[key] for key in DESTINATIONS if key in route})
    return Result(table_id, {"VpcId": table["VpcId"]})


def take_vpc(ec2: Any, request: Request) -> Result:
    found = ec2.describe_vpcs(**filtered_by({"is-default": "true"}))["Vpcs"]
    vpc = found[0] if found else ec2.create_default_vpc()["Vpc"]
    vpc_id = vpc["VpcId"]
    if not found:
        ec2.get_waiter("vpc_available").wait(VpcIds=[vpc_id])
    # Host names can be on only while DNS support is, and its switch has the later name.
    switches = request.properties["Switches"]
    for name in sorted(switches, reverse=switches["EnableDnsSupport"] == "true"):
        ec2.modify_vpc_attribute(VpcId=vpc_id, **{name: {"Value": switches[name] == "true"}})
    acls = ec2.describe_network_acls(**filtered_by({"vpc-id": vpc_id, "default": "true"}))["NetworkAcls"]
    tables = ec2.describe_route_tables(**filtered_by({"vpc-id": vpc_id, "association.main": "true"}))["RouteTables"]
    data = {name: vpc[name] for name in ("CidrBlock", "DhcpOptionsId", "InstanceTenancy")}
    data["GroupId"] = default_group(ec2, vpc_id)["GroupId"]
    data["NetworkAclId"] = acls[0]["NetworkAclId"]
    data["RouteTableId"] = tables[0]["RouteTableId"]
    return Result(vpc_id, data)


def take_subnet(ec2: Any, request: Request) -> Result:
    zone = request.properties["AvailabilityZone"]
    found = ec2.describe_subnets(**filtered_by({"availability-zone": zone, "default-for-az": "true"}))["Subnets"]
    subnet = found[0] if found else ec2.create_default_subnet(AvailabilityZone=zone)["Subnet"]
    subnet_id = subnet["SubnetId"]
    if not found:
        ec2.get_waiter("subnet_available").wait(SubnetIds=[subnet_id])
    public = request.properties["MapPublicIpOnLaunch"] == "true"
    if public != subnet["MapPublicIpOnLaunch"]:
        ec2.modify_subnet_attribute(SubnetId=subnet_id, MapPublicIpOnLaunch={"Value": public})
    return Result(subnet_id, {name: subnet[name] for name in ("VpcId", "CidrBlock", "AvailabilityZoneId")})


TAKERS: dict[str, Callable[[Any, Request], Result]] = {
    "Vpc": take_vpc,
    "Subnet": take_subnet,
    "SecurityGroup": take_security_group,
    "NetworkAcl": take_network_acl,
    "RouteTable": take_route_table,
}


def apply_defaults(request: Request) -> Result:
    return TAKERS[request.properties["Takes"]](request.client("ec2"), request)


KINDS["defaults"] = Kind(apply_defaults)
