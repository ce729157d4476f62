Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_connect_attachment, To: AWS::NetworkManager::ConnectAttachment}
Properties:
  core_network_id: CoreNetworkId
  edge_location: EdgeLocation
  options:
    To: Options
    Type: Map
    Schema:
      protocol: Protocol
  routing_policy_label: RoutingPolicyLabel
  tags: {To: Tags, Handler: tags_dict_to_list}
  transport_attachment_id: TransportAttachmentId
Attributes:
  attachment_id: AttachmentId
  attachment_policy_rule_number: AttachmentPolicyRuleNumber
  attachment_type: AttachmentType
  core_network_arn: CoreNetworkArn
  id: {Value: ref()}
  owner_account_id: OwnerAccountId
  resource_arn: ResourceArn
  segment_name: SegmentName
  state: State
