Version: 1
Draft: true
ResourceType: {From: alicloud_havip, To: ALIYUN::VPC::HaVip}
Properties:
  description: Description
  ha_vip_name: Name
  havip_name: Name
  ip_address: IpAddress
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_id: VSwitchId
Attributes:
  ha_vip_id: HaVipId
  ip_address: IpAddress
