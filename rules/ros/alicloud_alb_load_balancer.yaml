Version: 1
ResourceType: {From: alicloud_alb_load_balancer, To: ALIYUN::ALB::LoadBalancer}
Checked: source
Properties:
  vpc_id: VpcId
  address_type: AddressType
  address_allocated_mode: {To: AddressAllocatedMode, Default: Dynamic}
  load_balancer_edition: LoadBalancerEdition
  bandwidth_package_id: BandwidthPackageId
  deletion_protection_enabled: DeletionProtectionEnabled
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
  address_ip_version: {To: AddressIpVersion, Values: {IPv4: IPv4, Ipv4: IPv4, DualStack: DualStack}, Respelled: 'value == "Ipv4" ? "IPv4" : value'}
  ipv6_address_type: {Only: [Intranet], Harmless: the IPv6 address is private unless asked}
  access_log_config: {To: AccessLogConfig, Type: Map, Schema: {log_project: LogProject, log_store: LogStore}}
  deletion_protection_config: {Type: Map, Schema: {enabled: DeletionProtectionEnabled}}
  load_balancer_billing_config: {To: LoadBalancerBillingConfig, Type: Map, Schema: {pay_type: {To: PayType, Values: {PayAsYouGo: PostPay}}}}
  modification_protection_config: {To: ModificationProtectionConfig, Type: Map, Schema: {status: {To: Status, Default: NonProtection}, reason: Reason}}
  zone_mappings: {To: ZoneMappings, Type: List, Schema: {vswitch_id: VSwitchId, zone_id: ZoneId}}
Set:
  LoadBalancerName: first(self.load_balancer_name, unique_name("alb-"))
Attributes:
  id: LoadBalancerId
  dns_name: DNSName
  region_id: {Value: 'region'}
