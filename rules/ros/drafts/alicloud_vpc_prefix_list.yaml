Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_prefix_list, To: ALIYUN::VPC::PrefixList}
Properties:
  max_entries: MaxEntries
  prefix_list_description: PrefixListDescription
  prefix_list_name: PrefixListName
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  create_time: CreateTime
  ip_version: IpVersion
  max_entries: MaxEntries
  prefix_list_id: PrefixListId
  resource_group_id: ResourceGroupId
  share_type: ShareType
# Unmapped: entrys, ip_version
