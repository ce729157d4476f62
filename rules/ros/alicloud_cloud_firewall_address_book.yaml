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
Checks:
  - When: 'true'
    Warning: ROS looks for the firewall in cn-hangzhou, where Terraform also tries ap-southeast-1; for an account of the international site, add RegionId ap-southeast-1 to the template
Attributes:
  id: GroupUuid
Checked: source
