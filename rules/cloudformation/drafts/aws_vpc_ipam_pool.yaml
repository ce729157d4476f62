Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam_pool, To: AWS::EC2::IPAMPool}
Properties:
  address_family: AddressFamily
  allocation_default_netmask_length: AllocationDefaultNetmaskLength
  allocation_max_netmask_length: AllocationMaxNetmaskLength
  allocation_min_netmask_length: AllocationMinNetmaskLength
  allocation_resource_tags: {To: AllocationResourceTags, Handler: tags_dict_to_list}
  auto_import: AutoImport
  aws_service: AwsService
  description: Description
  ipam_scope_id: IpamScopeId
  locale: Locale
  public_ip_source: PublicIpSource
  publicly_advertisable: PubliclyAdvertisable
  source_ipam_pool_id: SourceIpamPoolId
  source_resource:
    To: SourceResource
    Type: Map
    Schema:
      resource_id: ResourceId
      resource_owner: ResourceOwner
      resource_region: ResourceRegion
      resource_type: ResourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  ipam_scope_type: IpamScopeType
  pool_depth: PoolDepth
  state: State
# Unmapped: cascade
