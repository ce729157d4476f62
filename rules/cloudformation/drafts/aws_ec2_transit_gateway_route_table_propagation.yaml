Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_route_table_propagation, To: AWS::EC2::TransitGatewayRouteTablePropagation}
Properties:
  transit_gateway_attachment_id: TransitGatewayAttachmentId
  transit_gateway_route_table_id: TransitGatewayRouteTableId
Attributes:
  id: {Value: '"${self.transit_gateway_route_table_id}_${self.transit_gateway_attachment_id}"'}
