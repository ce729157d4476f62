Version: 1
ResourceType: {From: alicloud_nlb_load_balancer, To: ALIYUN::NLB::LoadBalancer}
Checked: source
Properties:
  load_balancer_name: LoadBalancerName
  load_balancer_type: {To: LoadBalancerType, Default: Network}
  vpc_id: VpcId
  address_type: AddressType
  address_ip_version: AddressIpVersion
  bandwidth_package_id: BandwidthPackageId
  cross_zone_enabled: CrossZoneEnabled
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  payment_type: {Default: PayAsYouGo, Only: [PayAsYouGo], Harmless: it is billed by use unless asked}
  ipv6_address_type: {Only: [Intranet], Harmless: the IPv6 address is private unless asked}
  zone_mappings: {To: ZoneMappings, Type: List, Schema: {zone_id: ZoneId, vswitch_id: VSwitchId, allocation_id: AllocationId, private_ipv4_address: PrivateIPv4Address}}
  # The provider drops the flat arguments beside their block, and a reason that stands alone.
  deletion_protection_config: {To: DeletionProtectionConfig, Type: Map, Schema: {enabled: {To: Enabled, Default: false}, reason: Reason}}
  deletion_protection_enabled: {To: DeletionProtectionConfig.Enabled, When: '!given(self.deletion_protection_config)'}
  deletion_protection_reason: {To: DeletionProtectionConfig.Reason, When: given(self.deletion_protection_enabled)}
  modification_protection_config: {To: ModificationProtectionConfig, Type: Map, Schema: {status: {To: Status, Default: NonProtection}, reason: Reason}}
  modification_protection_status: {To: ModificationProtectionConfig.Status, When: '!given(self.modification_protection_config)'}
  modification_protection_reason: {To: ModificationProtectionConfig.Reason, When: given(self.modification_protection_status)}
Resources:
  SecurityGroups:
    Type: ALIYUN::NLB::SecurityGroupAttachment
    When: given(self.security_group_ids)
    Set: {LoadBalancerId: 'att("LoadBalancerId")', SecurityGroupIds: self.security_group_ids}
Attributes:
  id: LoadBalancerId
  dns_name: DNSName
  address_ip_version: AddressIpVersion
  region_id: {Value: 'region'}
