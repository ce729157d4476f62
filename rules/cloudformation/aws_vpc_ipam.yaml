Version: 1
ResourceType: {From: aws_vpc_ipam, To: AWS::EC2::IPAM}
Properties:
  description: Description
  enable_private_gua: EnablePrivateGua
  metered_account: MeteredAccount
  tier: {To: Tier, Default: advanced}
  operating_regions: {To: OperatingRegions, Type: List, Schema: {region_name: RegionName}}
  cascade: {OnDelete: 'the stack cannot delete an IPAM that holds pools or scopes from outside the stack; delete those first'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  default_resource_discovery_association_id: DefaultResourceDiscoveryAssociationId
  default_resource_discovery_id: DefaultResourceDiscoveryId
  private_default_scope_id: PrivateDefaultScopeId
  public_default_scope_id: PublicDefaultScopeId
  scope_count: ScopeCount
Checked:
  Against: requests
  Differences:
    - Written: [EnablePrivateGua=false]
      Reason: the provider leaves a false flag out, and EC2 takes that for false
