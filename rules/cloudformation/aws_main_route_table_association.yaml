Version: 1
ResourceType: {From: aws_main_route_table_association, To: Custom::MainRouteTable}
Helper:
  Kind: maintable
  Allow:
    - {Actions: [ec2:DescribeRouteTables], On: '"*"'}
    # The call also names the association that it replaces, whose table is not known beforehand.
    - {Actions: [ec2:ReplaceRouteTableAssociation], On: '"arn:${partition}:ec2:${region}:${account}:route-table/*"'}
Properties:
  vpc_id: VpcId
  route_table_id: RouteTableId
Set:
  OriginalRouteTableId: att_of("Original", "RouteTableId")
Resources:
  Original:
    Type: Custom::Lookup
    Constants:
      Service: ec2
      Operation: describe_route_tables
      Select: RouteTables
      Read:
        RouteTableId: RouteTableId
    Set:
      Parameters.Filters: '[{Name = "vpc-id", Values = [self.vpc_id]}, {Name = "association.main", Values = ["true"]}]'
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [ec2:DescribeRouteTables], On: '"*"'}
Attributes:
  id: AssociationId
  original_route_table_id: {Value: 'att_of("Original", "RouteTableId")'}
