Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_peering_attachment, To: AWS::EC2::TransitGatewayPeeringAttachment}
Properties:
  peer_account_id: PeerAccountId
  peer_region: PeerRegion
  peer_transit_gateway_id: PeerTransitGatewayId
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
Set:
  PeerAccountId: 'given(self.peer_account_id) ? null : account'
Attributes:
  id: {Value: ref()}
  state: State
# Unmapped: options
