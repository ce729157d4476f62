Version: 1
Draft: true
ResourceType: {From: alicloud_eip_segment_address, To: ALIYUN::VPC::EIPSegment}
Properties:
  bandwidth: Bandwidth
  eip_mask: EipMask
  internet_charge_type: InternetChargeType
  netmode: Netmode
  resource_group_id: ResourceGroupId
# Unmapped: isp, zone
