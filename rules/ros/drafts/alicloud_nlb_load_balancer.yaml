Version: 1
Draft: true
ResourceType: {From: alicloud_nlb_load_balancer, To: ALIYUN::NLB::LoadBalancer}
Properties:
  address_ip_version: AddressIpVersion
  address_type: AddressType
  bandwidth_package_id: BandwidthPackageId
  cross_zone_enabled: CrossZoneEnabled
  load_balancer_name: LoadBalancerName
  load_balancer_type: LoadBalancerType
  resource_group_id: ResourceGroupId
  vpc_id: VpcId
  zone_mappings:
    To: ZoneMappings
    Type: List
    Schema:
      allocation_id: AllocationId
      private_ipv4_address: PrivateIPv4Address
      vswitch_id: VSwitchId
      zone_id: ZoneId
Attributes:
  address_ip_version: AddressIpVersion
  dns_name: DNSName
  id: LoadBalancerId
  load_balancer_type: LoadBalancerType
# Unmapped: cps, deletion_protection_config, deletion_protection_enabled, deletion_protection_reason, ipv6_address_type, modification_protection_config, modification_protection_reason, modification_protection_status, payment_type, security_group_ids, tags, zone_mappings.ipv4_local_addresses, zone_mappings.ipv6_address, zone_mappings.ipv6_local_addresses
