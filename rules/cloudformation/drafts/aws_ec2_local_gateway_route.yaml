Version: 1
Draft: true
ResourceType: {From: aws_ec2_local_gateway_route, To: AWS::EC2::LocalGatewayRoute}
Properties:
  destination_cidr_block: DestinationCidrBlock
  local_gateway_route_table_id: LocalGatewayRouteTableId
  local_gateway_virtual_interface_group_id: LocalGatewayVirtualInterfaceGroupId
Attributes:
  id: {Value: '"${self.local_gateway_route_table_id}_${self.destination_cidr_block}"'}
