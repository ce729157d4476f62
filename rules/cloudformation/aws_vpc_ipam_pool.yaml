Version: 1
ResourceType: {From: aws_vpc_ipam_pool, To: AWS::EC2::IPAMPool}
Properties:
  address_family: AddressFamily
  ipam_scope_id: IpamScopeId
  source_ipam_pool_id: SourceIpamPoolId
  description: Description
  allocation_default_netmask_length: AllocationDefaultNetmaskLength
  allocation_max_netmask_length: AllocationMaxNetmaskLength
  allocation_min_netmask_length: AllocationMinNetmaskLength
  auto_import: AutoImport
  aws_service: AwsService
  public_ip_source: PublicIpSource
  locale: {To: Locale, Default: None, Value: 'value == "None" ? null : value'}
  # The service takes it only for public IPv6 pools, where it is off unless asked for.
  publicly_advertisable: {To: PubliclyAdvertisable, Value: 'value ? true : null'}
  allocation_resource_tags: {To: AllocationResourceTags, Handler: tags_dict_to_list}
  source_resource: {To: SourceResource, Type: Map, Schema: {resource_id: ResourceId, resource_owner: ResourceOwner, resource_region: ResourceRegion, resource_type: ResourceType}}
  cascade: {OnDelete: 'the stack cannot delete a pool that has allocations or ranges from outside the stack; release those first'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  ipam_scope_type: IpamScopeType
  pool_depth: PoolDepth
  state: State
