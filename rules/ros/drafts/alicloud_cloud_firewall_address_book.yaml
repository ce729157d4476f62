Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_firewall_address_book, To: ALIYUN::CLOUDFW::AddressBook}
Properties:
  description: Description
  group_name: GroupName
  group_type: GroupType
  tag_relation: TagRelation
# Unmapped: address_list, asset_member_uids, asset_region_resource_types, auto_add_tag_ecs, ecs_tags, lang
