Version: 1
ResourceType: {From: aws_ec2_managed_prefix_list, To: AWS::EC2::PrefixList}
Properties:
  name: PrefixListName
  address_family: AddressFamily
  max_entries: MaxEntries
  entry: {To: Entries, Type: List, Schema: {cidr: Cidr, description: Description}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  owner_id: OwnerId
  version: Version
Checked: {Against: requests}
