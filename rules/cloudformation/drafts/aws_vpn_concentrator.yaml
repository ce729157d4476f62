Version: 1
Draft: true
ResourceType: {From: aws_vpn_concentrator, To: AWS::EC2::VPNConcentrator}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
  type: Type
Attributes:
  transit_gateway_attachment_id: TransitGatewayAttachmentId
  vpn_concentrator_id: VpnConcentratorId
