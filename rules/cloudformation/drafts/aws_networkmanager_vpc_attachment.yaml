Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_vpc_attachment, To: AWS::NetworkManager::VpcAttachment}
Properties:
  core_network_id: CoreNetworkId
  options:
    To: Options
    Type: Map
    Schema:
      appliance_mode_support: ApplianceModeSupport
      dns_support: DnsSupport
      ipv6_support: Ipv6Support
      security_group_referencing_support: SecurityGroupReferencingSupport
  routing_policy_label: RoutingPolicyLabel
  subnet_arns: SubnetArns
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_arn: VpcArn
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
