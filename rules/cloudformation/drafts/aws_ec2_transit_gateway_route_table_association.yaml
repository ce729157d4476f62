Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_route_table_association, To: AWS::EC2::TransitGatewayRouteTableAssociation}
Properties:
  transit_gateway_attachment_id: TransitGatewayAttachmentId
  transit_gateway_route_table_id: TransitGatewayRouteTableId
Attributes:
  id: {Value: '"${self.transit_gateway_route_table_id}_${self.transit_gateway_attachment_id}"'}
# Unmapped: replace_existing_association
