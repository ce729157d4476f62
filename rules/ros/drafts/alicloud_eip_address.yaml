Version: 1
Draft: true
ResourceType: {From: alicloud_eip_address, To: ALIYUN::VPC::EIP}
Properties:
  auto_pay: AutoPay
  bandwidth: Bandwidth
  deletion_protection: DeletionProtection
  description: Description
  instance_charge_type: InstanceChargeType
  internet_charge_type: InternetChargeType
  isp: Isp
  name: Name
  netmode: Netmode
  period: Period
  pricing_cycle: PricingCycle
  public_ip_address_pool_id: PublicIpAddressPoolId
  resource_group_id: ResourceGroupId
  security_protection_types: SecurityProtectionTypes
  tags: {To: Tags, Handler: tags_dict_to_list}
  zone: Zone
Attributes:
  allocation_id: AllocationId
  isp: Isp
# Unmapped: activity_id, address_name, allocation_id, high_definition_monitor_log_status, ip_address, log_project, log_store, mode, payment_type
