Version: 1
ResourceType: {From: alicloud_slb_load_balancer, To: ALIYUN::SLB::LoadBalancer}
Checked: source
Properties:
  load_balancer_name: LoadBalancerName
  name: LoadBalancerName
  # The provider drops the size of a load balancer that is billed by use.
  load_balancer_spec: {To: LoadBalancerSpec, When: may_have_size}
  specification: {To: LoadBalancerSpec, When: may_have_size}
  address_ip_version: {To: AddressIPVersion, Default: ipv4, Value: 'private ? "ipv4" : value'}
  vswitch_id: VSwitchId
  bandwidth: Bandwidth
  # The provider drops it for a subscription, which is always billed by size.
  instance_charge_type: {To: InstanceChargeType, Value: 'prepaid && !may_have_size ? null : value'}
  internet_charge_type: {To: InternetChargeType, Default: PayByTraffic, Value: 'private ? "PayByTraffic" : value'}
  payment_type: {To: PayType, Default: PayAsYouGo}
  master_zone_id: MasterZoneId
  slave_zone_id: SlaveZoneId
  modification_protection_status: ModificationProtectionStatus
  modification_protection_reason: ModificationProtectionReason
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  delete_protection: {To: DeletionProtection, Default: "off", Values: {"on": true, "off": false}, Value: 'prepaid ? false : value'}
  status: {Default: active, Only: [active], Harmless: a new load balancer is active}
  address: {When: self.address_type != "internet", Unsupported: ROS lets the service choose the address}
  period: {ZeroIsUnset: true, When: prepaid}
Let:
  # The provider drops the IP version and the charge type of a private load balancer, and the protection of a subscription.
  private: self.address_type == "intranet"
  prepaid: self.payment_type == "Subscription"
  may_have_size: '!mentions(first(self.instance_charge_type, "PayBySpec"), "PayByCLCU")'
  months: first(self.period, 1)
  vswitch: self.vswitch_id
Set:
  # ROS would make it public even in a vSwitch.
  AddressType: 'first(self.address_type, (given(self.internet) ? self.internet : !given(self.vswitch_id)) ? "internet" : "intranet")'
  VpcId: 'given(vswitch) ? first(peer(vswitch, "vpc_id"), att_of("VSwitch", "VpcId")) : null'
  Duration: 'prepaid ? (months > 9 ? floor(months / 12) : months) : null'
  PricingCycle: 'prepaid ? (months > 9 ? "year" : "month") : null'
Resources:
  VSwitch:
    Type: DATASOURCE::VPC::VSwitch
    When: given(vswitch) && !given(peer(vswitch, "vpc_id"))
    Set: {VSwitchId: vswitch}
Checks:
  - When: 'prepaid ? self.delete_protection == "on" : false'
    Argument: delete_protection
    Warning: Terraform does not protect a subscription from deletion, and neither does the template
Cases:
  - When: given(self.vswitch_id) && self.address_type == "internet"
    Properties:
      vswitch_id: {Harmless: the provider ignores it for a public load balancer}
    Let: {vswitch: 'null'}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'prepaid ? "Retain" : null'
Attributes:
  id: LoadBalancerId
  address: IpAddress
  address_type: AddressType
  bandwidth: Bandwidth
  load_balancer_name: LoadBalancerName
  name: LoadBalancerName
  load_balancer_spec: LoadBalancerSpec
  specification: LoadBalancerSpec
  master_zone_id: MasterZoneId
  slave_zone_id: SlaveZoneId
  resource_group_id: ResourceGroupId
  vswitch_id: VSwitchId
