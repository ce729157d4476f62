Version: 1
Draft: true
ResourceType: {From: alicloud_eipanycast_anycast_eip_address, To: ALIYUN::VPC::AnycastEIP}
Properties:
  bandwidth: Bandwidth
  description: Description
  internet_charge_type: {To: InternetChargeType, Default: PayByTraffic}
  resource_group_id: ResourceGroupId
  service_location: ServiceLocation
# Unmapped: anycast_eip_address_name, payment_type, tags
