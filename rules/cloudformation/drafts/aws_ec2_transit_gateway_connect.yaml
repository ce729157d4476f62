Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_connect, To: AWS::EC2::TransitGatewayConnect}
Properties:
  protocol: Options.Protocol
  tags: {To: Tags, Handler: tags_dict_to_list}
  transport_attachment_id: TransportTransitGatewayAttachmentId
Set:
  Options.Protocol: 'given(self.protocol) ? null : "gre"'
Attributes:
  id: {Value: ref()}
# Unmapped: transit_gateway_default_route_table_association, transit_gateway_default_route_table_propagation, transit_gateway_id
