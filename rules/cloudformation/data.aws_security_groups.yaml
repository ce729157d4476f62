Version: 1
ResourceType: {From: data.aws_security_groups, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeSecurityGroups], On: '"*"'}
Constants: {Service: ec2, Operation: describe_security_groups, Select: SecurityGroups, Many: true}
Properties:
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: region}
  ids: {Value: 'found_list("[].GroupId")'}
  vpc_ids: {Value: 'found_list("[].VpcId")'}
