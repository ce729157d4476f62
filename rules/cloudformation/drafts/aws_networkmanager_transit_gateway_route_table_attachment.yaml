Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_transit_gateway_route_table_attachment, To: AWS::NetworkManager::TransitGatewayRouteTableAttachment}
Properties:
  peering_id: PeeringId
  routing_policy_label: RoutingPolicyLabel
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_route_table_arn: TransitGatewayRouteTableArn
Attributes:
  attachment_policy_rule_number: AttachmentPolicyRuleNumber
  attachment_type: AttachmentType
  core_network_arn: CoreNetworkArn
  core_network_id: CoreNetworkId
  edge_location: EdgeLocation
  id: {Value: ref()}
  owner_account_id: OwnerAccountId
  resource_arn: ResourceArn
  segment_name: SegmentName
  state: State
