Version: 1
Draft: true
ResourceType: {From: aws_lb, To: AWS::ElasticLoadBalancingV2::LoadBalancer}
Properties:
  enforce_security_group_inbound_rules_on_private_link_traffic: EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic
  ip_address_type: IpAddressType
  load_balancer_type: Type
  minimum_load_balancer_capacity:
    To: MinimumLoadBalancerCapacity
    Type: Map
    Schema:
      capacity_units: CapacityUnits
  name: Name
  security_groups: SecurityGroups
  subnet_mapping:
    To: SubnetMappings
    Type: List
    Schema:
      allocation_id: AllocationId
      ipv6_address: IPv6Address
      private_ipv4_address: PrivateIPv4Address
      subnet_id: SubnetId
  subnets: Subnets
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: LoadBalancerArn
  dns_name: DNSName
  name: LoadBalancerName
  security_groups: SecurityGroups
# Unmapped: access_logs, client_keep_alive, connection_logs, customer_owned_ipv4_pool, desync_mitigation_mode, dns_record_client_routing_policy, drop_invalid_header_fields, enable_cross_zone_load_balancing, enable_deletion_protection, enable_http2, enable_tls_version_and_cipher_suite_headers, enable_waf_fail_open, enable_xff_client_port, enable_zonal_shift, health_check_logs, idle_timeout, internal, ipam_pools, name_prefix, preserve_host_header, secondary_ips_auto_assigned_per_subnet, xff_header_processing_mode
