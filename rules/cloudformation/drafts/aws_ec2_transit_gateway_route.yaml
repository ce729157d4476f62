Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_route, To: AWS::EC2::TransitGatewayRoute}
Properties:
  blackhole: Blackhole
  destination_cidr_block: DestinationCidrBlock
  transit_gateway_attachment_id: TransitGatewayAttachmentId
  transit_gateway_route_table_id: TransitGatewayRouteTableId
Attributes:
  id: {Value: '"${self.transit_gateway_route_table_id}_${self.destination_cidr_block}"'}
