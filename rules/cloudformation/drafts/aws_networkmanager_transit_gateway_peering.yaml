Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_transit_gateway_peering, To: AWS::NetworkManager::TransitGatewayPeering}
Properties:
  core_network_id: CoreNetworkId
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_arn: TransitGatewayArn
Attributes:
  core_network_arn: CoreNetworkArn
  edge_location: EdgeLocation
  id: {Value: ref()}
  owner_account_id: OwnerAccountId
  peering_type: PeeringType
  resource_arn: ResourceArn
  transit_gateway_peering_attachment_id: TransitGatewayPeeringAttachmentId
