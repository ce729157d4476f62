Version: 1
Draft: true
ResourceType: {From: aws_vpn_connection, To: AWS::EC2::VPNConnection}
Properties:
  customer_gateway_id: CustomerGatewayId
  enable_acceleration: EnableAcceleration
  local_ipv4_network_cidr: LocalIpv4NetworkCidr
  local_ipv6_network_cidr: LocalIpv6NetworkCidr
  outside_ip_address_type: OutsideIpAddressType
  preshared_key_storage: PreSharedKeyStorage
  remote_ipv4_network_cidr: RemoteIpv4NetworkCidr
  remote_ipv6_network_cidr: RemoteIpv6NetworkCidr
  static_routes_only: StaticRoutesOnly
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
  transport_transit_gateway_attachment_id: TransportTransitGatewayAttachmentId
  tunnel_bandwidth: TunnelBandwidth
  tunnel_inside_ip_version: TunnelInsideIpVersion
  type: Type
  vpn_concentrator_id: VpnConcentratorId
  vpn_gateway_id: VpnGatewayId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:vpn-connection/${ref()}"'}
  id: {Value: ref()}
# Unmapped: tunnel1_dpd_timeout_action, tunnel1_dpd_timeout_seconds, tunnel1_enable_tunnel_lifecycle_control, tunnel1_ike_versions, tunnel1_inside_cidr, tunnel1_inside_ipv6_cidr, tunnel1_log_options, tunnel1_phase1_dh_group_numbers, tunnel1_phase1_encryption_algorithms, tunnel1_phase1_integrity_algorithms, tunnel1_phase1_lifetime_seconds, tunnel1_phase2_dh_group_numbers, tunnel1_phase2_encryption_algorithms, tunnel1_phase2_integrity_algorithms, tunnel1_phase2_lifetime_seconds, tunnel1_preshared_key, tunnel1_rekey_fuzz_percentage, tunnel1_rekey_margin_time_seconds, tunnel1_replay_window_size, tunnel1_startup_action, tunnel2_dpd_timeout_action, tunnel2_dpd_timeout_seconds, tunnel2_enable_tunnel_lifecycle_control, tunnel2_ike_versions, tunnel2_inside_cidr, tunnel2_inside_ipv6_cidr, tunnel2_log_options, tunnel2_phase1_dh_group_numbers, tunnel2_phase1_encryption_algorithms, tunnel2_phase1_integrity_algorithms, tunnel2_phase1_lifetime_seconds, tunnel2_phase2_dh_group_numbers, tunnel2_phase2_encryption_algorithms, tunnel2_phase2_integrity_algorithms, tunnel2_phase2_lifetime_seconds, tunnel2_preshared_key, tunnel2_rekey_fuzz_percentage, tunnel2_rekey_margin_time_seconds, tunnel2_replay_window_size, tunnel2_startup_action
