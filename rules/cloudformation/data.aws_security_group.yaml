Version: 1
ResourceType: {From: data.aws_security_group, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeSecurityGroups], On: '"*"'}
Constants: {Service: ec2, Operation: describe_security_groups, Select: SecurityGroups}
Properties:
  id: {To: Parameters.GroupIds, Value: '[value]'}
  name: {To: Parameters.Filters, Value: '[{Name = "group-name", Values = [value]}]'}
  vpc_id: {To: Parameters.Filters, Value: '[{Name = "vpc-id", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("GroupId")}
  arn: {Value: '"arn:${partition}:ec2:${region}:${found("OwnerId")}:security-group/${found("GroupId")}"'}
  name: {Value: found("GroupName")}
  description: {Value: found("Description")}
  vpc_id: {Value: found("VpcId")}
