Version: 1
ResourceType: {From: alicloud_eip_address, To: ALIYUN::VPC::EIP}
Checked: source
Let:
  prepaid: contains(["Subscription", "PrePaid"], first(self.payment_type, self.instance_charge_type, "PayAsYouGo"))
Properties:
  address_name: Name
  name: Name
  description: Description
  bandwidth: {To: Bandwidth, Default: '5'}
  internet_charge_type: {To: InternetChargeType, Default: PayByBandwidth}
  isp: Isp
  netmode: Netmode
  zone: Zone
  deletion_protection: DeletionProtection
  public_ip_address_pool_id: PublicIpAddressPoolId
  resource_group_id: ResourceGroupId
  security_protection_types: SecurityProtectionTypes
  period: {To: Period, ZeroIsUnset: true, Value: '!prepaid ? null : value > 9 ? floor(value / 12) : value'}
  auto_pay: {To: AutoPay, Value: 'prepaid ? value : null'}
  tags: {To: Tags, Handler: tags_dict_to_list}
  high_definition_monitor_log_status: {Only: ['OFF'], Harmless: fine-grained monitoring is off in a new address}
  mode: {Only: [NAT], Harmless: an address is bound in NAT mode unless asked}
Set:
  InstanceChargeType: 'prepaid ? "Prepaid" : "Postpaid"'
  PricingCycle: '!prepaid ? null : first(self.pricing_cycle, first(self.period, 1) > 9 ? "Year" : "Month")'
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'prepaid ? "Retain" : null'
Attributes:
  id: AllocationId
  allocation_id: AllocationId
  ip_address: EipAddress
  isp: Isp
  payment_type: {Value: 'prepaid ? "Subscription" : "PayAsYouGo"'}
  address_name: {Value: 'given(self.name) ? self.name : ""'}
  name: {Value: 'given(self.address_name) ? self.address_name : ""'}
