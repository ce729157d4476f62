Version: 1
Draft: true
ResourceType: {From: alicloud_alb_load_balancer, To: ALIYUN::ALB::LoadBalancer}
Properties:
  access_log_config:
    To: AccessLogConfig
    Type: Map
    Schema:
      log_project: LogProject
      log_store: LogStore
  address_allocated_mode: AddressAllocatedMode
  address_ip_version: AddressIpVersion
  address_type: AddressType
  bandwidth_package_id: BandwidthPackageId
  deletion_protection_enabled: DeletionProtectionEnabled
  load_balancer_billing_config:
    To: LoadBalancerBillingConfig
    Type: Map
    Schema:
      pay_type: PayType
  load_balancer_edition: LoadBalancerEdition
  load_balancer_name: LoadBalancerName
  modification_protection_config:
    To: ModificationProtectionConfig
    Type: Map
    Schema:
      reason: Reason
      status: Status
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  zone_mappings:
    To: ZoneMappings
    Type: List
    Schema:
      vswitch_id: VSwitchId
      zone_id: ZoneId
Attributes:
  dns_name: DNSName
  id: LoadBalancerId
# Unmapped: deletion_protection_config, dry_run, ipv6_address_type, zone_mappings.allocation_id, zone_mappings.eip_type, zone_mappings.intranet_address
