Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_pbr_route_entry, To: ALIYUN::VPC::VpnPbrRouteEntry}
Properties:
  next_hop: NextHop
  publish_vpc: PublishVpc
  route_dest: RouteDest
  route_source: RouteSource
  vpn_gateway_id: VpnGatewayId
  weight: Weight
