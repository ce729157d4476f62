Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_route_entry, To: ALIYUN::VPC::VpnRouteEntry}
Properties:
  next_hop: NextHop
  publish_vpc: PublishVpc
  route_dest: RouteDest
  vpn_gateway_id: VpnGatewayId
  weight: Weight
