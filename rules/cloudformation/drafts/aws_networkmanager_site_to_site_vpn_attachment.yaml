Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_site_to_site_vpn_attachment, To: AWS::NetworkManager::SiteToSiteVpnAttachment}
Properties:
  core_network_id: CoreNetworkId
  routing_policy_label: RoutingPolicyLabel
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpn_connection_arn: VpnConnectionArn
Attributes:
  attachment_policy_rule_number: AttachmentPolicyRuleNumber
  attachment_type: AttachmentType
  core_network_arn: CoreNetworkArn
  edge_location: EdgeLocation
  id: {Value: ref()}
  owner_account_id: OwnerAccountId
  resource_arn: ResourceArn
  segment_name: SegmentName
  state: State
