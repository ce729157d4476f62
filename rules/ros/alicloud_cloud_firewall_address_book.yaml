Version: 1
ResourceType: {From: alicloud_cloud_firewall_address_book, To: ALIYUN::CLOUDFW::AddressBook}
Properties:
  group_name: GroupName
  group_type: GroupType
  description: Description
  tag_relation: TagRelation
  lang: {Harmless: it only picks the language of the API's messages}
  address_list: {To: AddressList, Handler: comma_join}
  auto_add_tag_ecs: {To: AutoAddTagEcs, Values: {0: false, 1: true}}
  ecs_tags: {To: TagList, Type: List, Schema: {tag_key: TagKey, tag_value: TagValue}}
Attributes:
  id: GroupUuid
