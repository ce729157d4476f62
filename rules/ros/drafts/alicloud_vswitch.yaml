Version: 1
Draft: true
ResourceType: {From: alicloud_vswitch, To: ALIYUN::ECS::VSwitch}
Properties:
  cidr_block: CidrBlock
  description: Description
  name: VSwitchName
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vpc_ipv6_cidr_block: VpcIpv6CidrBlock
  vswitch_name: VSwitchName
  zone_id: ZoneId
Attributes:
  cidr_block: CidrBlock
  id: VSwitchId
  ipv6_cidr_block: Ipv6CidrBlock
  name: VSwitchName
  vswitch_name: VSwitchName
# Unmapped: availability_zone, enable_ipv6, ipv6_cidr_block_mask, is_default
