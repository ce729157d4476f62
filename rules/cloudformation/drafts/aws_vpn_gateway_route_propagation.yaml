Version: 1
Draft: true
ResourceType: {From: aws_vpn_gateway_route_propagation, To: AWS::EC2::VPNGatewayRoutePropagation}
Properties:
  vpn_gateway_id: VpnGatewayId
# Unmapped: route_table_id
