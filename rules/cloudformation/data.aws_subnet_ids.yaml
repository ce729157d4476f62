Version: 1
ResourceType: {From: data.aws_subnet_ids, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeSubnets], On: '"*"'}
Constants: {Service: ec2, Operation: describe_subnets, Select: Subnets, Many: true}
Properties:
  vpc_id: {To: Parameters.Filters, Value: '[{Name = "vpc-id", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: self.vpc_id}
  ids: {Value: 'found_list("sort([].SubnetId)")'}
