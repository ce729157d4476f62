Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_prefix_list, To: ALIYUN::ECS::PrefixList}
Properties:
  description: Description
  entry:
    To: Entries
    Type: List
    Schema:
      cidr: Cidr
      description: Description
  max_entries: MaxEntries
  prefix_list_name: PrefixListName
Attributes:
  id: PrefixListId
# Unmapped: address_family
