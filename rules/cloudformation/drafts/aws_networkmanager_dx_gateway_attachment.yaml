Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_dx_gateway_attachment, To: AWS::NetworkManager::DirectConnectGatewayAttachment}
Properties:
  core_network_id: CoreNetworkId
  direct_connect_gateway_arn: DirectConnectGatewayArn
  edge_locations: EdgeLocations
  routing_policy_label: RoutingPolicyLabel
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  attachment_policy_rule_number: AttachmentPolicyRuleNumber
  attachment_type: AttachmentType
  core_network_arn: CoreNetworkArn
  id: {Value: ref()}
  owner_account_id: OwnerAccountId
  segment_name: SegmentName
  state: State
