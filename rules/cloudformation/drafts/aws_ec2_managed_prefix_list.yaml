Version: 1
Draft: true
ResourceType: {From: aws_ec2_managed_prefix_list, To: AWS::EC2::PrefixList}
Properties:
  address_family: AddressFamily
  entry:
    To: Entries
    Type: List
    Schema:
      cidr: Cidr
      description: Description
  max_entries: MaxEntries
  name: PrefixListName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  owner_id: OwnerId
  version: Version
