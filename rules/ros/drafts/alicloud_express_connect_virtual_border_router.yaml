Version: 1
Draft: true
ResourceType: {From: alicloud_express_connect_virtual_border_router, To: ALIYUN::VPC::VirtualBorderRouter}
Properties:
  circuit_code: CircuitCode
  description: Description
  local_gateway_ip: LocalGatewayIp
  peer_gateway_ip: PeerGatewayIp
  peering_subnet_mask: PeeringSubnetMask
  physical_connection_id: PhysicalConnectionId
  virtual_border_router_name: Name
  vlan_id: VlanId
Attributes:
  route_table_id: RouteTableId
# Unmapped: associated_physical_connections, bandwidth, detect_multiplier, enable_ipv6, include_cross_account_vbr, local_ipv6_gateway_ip, min_rx_interval, min_tx_interval, mtu, peer_ipv6_gateway_ip, peering_ipv6_subnet_mask, resource_group_id, sitelink_enable, status, tags, vbr_owner_id
