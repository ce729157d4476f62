Version: 1
ResourceType: {From: data.aws_ec2_managed_prefix_list, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeManagedPrefixLists], On: '"*"'}
Constants: {Service: ec2, Operation: describe_managed_prefix_lists, Select: PrefixLists}
Properties:
  id: {To: Parameters.PrefixListIds, Value: '[value]'}
  name: {To: Parameters.Filters, Value: '[{Name = "prefix-list-name", Values = [value]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("PrefixListId")}
  arn: {Value: found("PrefixListArn")}
  name: {Value: found("PrefixListName")}
  address_family: {Value: found("AddressFamily")}
  owner_id: {Value: found("OwnerId")}
