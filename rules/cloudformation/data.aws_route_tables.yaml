Version: 1
ResourceType: {From: data.aws_route_tables, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeRouteTables], On: '"*"'}
Constants: {Service: ec2, Operation: describe_route_tables, Select: RouteTables, Many: true}
Properties:
  vpc_id: {To: Parameters.Filters, Value: '[{Name = "vpc-id", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: region}
  ids: {Value: 'found_list("[].RouteTableId")'}
