Version: 1
ResourceType: {From: data.aws_prefix_list, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribePrefixLists], On: '"*"'}
Constants: {Service: ec2, Operation: describe_prefix_lists, Select: PrefixLists}
Properties:
  prefix_list_id: {To: Parameters.PrefixListIds, Value: '[value]'}
  name: {To: Parameters.Filters, Value: '[{Name = "prefix-list-name", Values = [value]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("PrefixListId")}
  name: {Value: found("PrefixListName")}
  cidr_blocks: {Value: found_list("Cidrs")}
