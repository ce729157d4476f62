Version: 1
ResourceType: {From: data.aws_vpcs, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeVpcs], On: '"*"'}
Constants: {Service: ec2, Operation: describe_vpcs, Select: Vpcs, Many: true}
Properties:
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: region}
  ids: {Value: 'found_list("[].VpcId")'}
