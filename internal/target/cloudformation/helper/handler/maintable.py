"""Makes a route table the main one of its VPC, until it is deleted."""

from core import KINDS, Failure, Kind, Request, Result


def make_main(request: Request, table_id: str) -> str:
    """Returns the id of the association."""
    ec2 = request.client("ec2")
    vpc_id = request.properties["VpcId"]
    filters = [{"Name": "vpc-id", "Values": [vpc_id]}, {"Name": "association.main", "Values": ["true"]}]
    tables = ec2.describe_route_tables(Filters=filters)["RouteTables"]
    if not tables:
        raise Failure(f"{vpc_id} has no main route table; check that the VPC exists")
    association: str = next(one["RouteTableAssociationId"] for one in tables[0]["Associations"] if one["Main"])
    if tables[0]["RouteTableId"] != table_id:
        association = ec2.replace_route_table_association(AssociationId=association, RouteTableId=table_id)["NewAssociationId"]
    return association


def apply_maintable(request: Request) -> Result:
    return Result(request.properties["VpcId"], {"AssociationId": make_main(request, request.properties["RouteTableId"])})


def delete_maintable(request: Request) -> None:
    make_main(request, request.properties["OriginalRouteTableId"])


KINDS["maintable"] = Kind(apply_maintable, delete_maintable)
