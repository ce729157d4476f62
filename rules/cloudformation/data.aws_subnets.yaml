Version: 1
ResourceType: {From: data.aws_subnets, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeSubnets], On: '"*"'}
Constants: {Service: ec2, Operation: describe_subnets, Select: Subnets, Many: true}
Properties:
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: region}
  ids: {Value: 'found_list("[].SubnetId")'}
