Version: 1
ResourceType: {From: aws_vpn_gateway_route_propagation, To: AWS::EC2::VPNGatewayRoutePropagation}
Properties:
  vpn_gateway_id: VpnGatewayId
  route_table_id: {To: RouteTableIds, Value: '[value]'}
Attributes:
  id: {Value: '"${self.vpn_gateway_id}_${self.route_table_id}"'}
Checked: {Against: requests}
