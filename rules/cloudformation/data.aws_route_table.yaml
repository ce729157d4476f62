Version: 1
ResourceType: {From: data.aws_route_table, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeRouteTables], On: '"*"'}
Constants: {Service: ec2, Operation: describe_route_tables, Select: RouteTables}
Properties:
  route_table_id: {To: Parameters.RouteTableIds, Value: '[value]'}
  vpc_id: {To: Parameters.Filters, Value: '[{Name = "vpc-id", Values = [value]}]'}
  subnet_id: {To: Parameters.Filters, Value: '[{Name = "association.subnet-id", Values = [value]}]'}
  gateway_id: {To: Parameters.Filters, Value: '[{Name = "association.gateway-id", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: 'given(self.route_table_id) ? self.route_table_id : found("RouteTableId")'}
  arn: {Value: '"arn:${partition}:ec2:${region}:${found("OwnerId")}:route-table/${found("RouteTableId")}"'}
  route_table_id: {Value: found("RouteTableId")}
  vpc_id: {Value: found("VpcId")}
  owner_id: {Value: found("OwnerId")}
