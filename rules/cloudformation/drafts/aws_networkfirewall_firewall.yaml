Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_firewall, To: AWS::NetworkFirewall::Firewall}
Properties:
  availability_zone_change_protection: {To: AvailabilityZoneChangeProtection, Default: false}
  delete_protection: {To: DeleteProtection, Default: false}
  description: Description
  enabled_analysis_types: EnabledAnalysisTypes
  firewall_policy_arn: FirewallPolicyArn
  firewall_policy_change_protection: FirewallPolicyChangeProtection
  name: FirewallName
  subnet_change_protection: SubnetChangeProtection
  subnet_mapping:
    To: SubnetMappings
    Type: List
    Schema:
      ip_address_type: IPAddressType
      subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
  vpc_id: VpcId
Attributes:
  arn: FirewallArn
  id: {Value: ref()}
# Unmapped: availability_zone_mapping, encryption_configuration
