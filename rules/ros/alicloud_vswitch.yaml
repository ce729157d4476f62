Version: 1
ResourceType: {From: alicloud_vswitch, To: ALIYUN::ECS::VSwitch}
Checked: source
Properties:
  vpc_id: VpcId
  cidr_block: CidrBlock
  zone_id: ZoneId
  availability_zone: ZoneId
  vswitch_name: VSwitchName
  name: VSwitchName
  description: Description
  ipv6_cidr_block_mask: Ipv6CidrBlock
  vpc_ipv6_cidr_block: VpcIpv6CidrBlock
  tags: {To: Tags, Handler: tags_dict_to_list}
  enable_ipv6: {Harmless: ROS turns IPv6 on exactly when ipv6_cidr_block_mask is given}
  is_default: {Only: [false], Harmless: a vSwitch is not the default one unless asked}
Checks:
  - When: 'given(self.enable_ipv6) && self.enable_ipv6 != given(self.ipv6_cidr_block_mask)'
    Argument: enable_ipv6
    Error: ROS turns IPv6 on exactly when the block is numbered; set ipv6_cidr_block_mask and enable_ipv6 together
Attributes:
  id: VSwitchId
  description: {Value: '""'}
  status: {Value: '"Available"'}
  tags: {Value: '{}'}
  cidr_block: CidrBlock
  ipv6_cidr_block: Ipv6CidrBlock
  vswitch_name: VSwitchName
  name: VSwitchName
  zone_id: {Value: self.availability_zone}
  availability_zone: {Value: self.zone_id}
