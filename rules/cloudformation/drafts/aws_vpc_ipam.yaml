Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam, To: AWS::EC2::IPAM}
Properties:
  description: Description
  enable_private_gua: EnablePrivateGua
  metered_account: MeteredAccount
  operating_regions:
    To: OperatingRegions
    Type: List
    Schema:
      region_name: RegionName
  tags: {To: Tags, Handler: tags_dict_to_list}
  tier: Tier
Attributes:
  arn: Arn
  default_resource_discovery_association_id: DefaultResourceDiscoveryAssociationId
  default_resource_discovery_id: DefaultResourceDiscoveryId
  id: {Value: ref()}
  private_default_scope_id: PrivateDefaultScopeId
  public_default_scope_id: PublicDefaultScopeId
  scope_count: ScopeCount
# Unmapped: cascade
