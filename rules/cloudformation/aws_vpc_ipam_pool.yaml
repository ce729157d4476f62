Version: 1
ResourceType: {From: aws_vpc_ipam_pool, To: AWS::EC2::IPAMPool}
Properties:
  address_family: AddressFamily
  ipam_scope_id: IpamScopeId
  source_ipam_pool_id: SourceIpamPoolId
  description: Description
  allocation_default_netmask_length: {To: AllocationDefaultNetmaskLength, ZeroIsUnset: true}
  allocation_max_netmask_length: {To: AllocationMaxNetmaskLength, ZeroIsUnset: true}
  allocation_min_netmask_length: {To: AllocationMinNetmaskLength, ZeroIsUnset: true}
  auto_import: AutoImport
  aws_service: AwsService
  public_ip_source: PublicIpSource
  locale: {To: Locale, Default: None, Value: 'value == "None" ? null : value'}
  # The service needs it, even if false, for a public pool of your own IPv6 ranges, and refuses it for others.
  # A scope from outside the stack is taken for public if the flag is true.
  publicly_advertisable: {To: PubliclyAdvertisable, Default: false, When: 'own_ipv6 && (outside ? value : !private)'}
  allocation_resource_tags: {To: AllocationResourceTags, Handler: tags_dict_to_list}
  source_resource: {To: SourceResource, Type: Map, Schema: {resource_id: ResourceId, resource_owner: ResourceOwner, resource_region: ResourceRegion, resource_type: ResourceType}}
  cascade: {OnDelete: 'the stack cannot delete a pool that has allocations or ranges from outside the stack; release those first'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Let:
  own_ipv6: 'self.address_family == "ipv6" && self.public_ip_source != "amazon"'
  outside: '!contains(["aws_vpc_ipam", "aws_vpc_ipam_scope"], peer_type(self.ipam_scope_id))'
  # A scope that is added to an IPAM is always private.
  private: >-
    peer_type(self.ipam_scope_id) == "aws_vpc_ipam_scope" ||
    tostring(self.ipam_scope_id) == tostring(peer(self.ipam_scope_id, "private_default_scope_id"))
Checks:
  - When: 'own_ipv6 && outside'
    Argument: ipam_scope_id
    Warning: 'the provider asks whether this scope is public, and the stack cannot; PubliclyAdvertisable is written only if true, but a pool in a public scope needs it even if false, and one in a private scope must not have it'
Attributes:
  id: {Value: ref()}
  arn: Arn
  ipam_scope_type: IpamScopeType
  pool_depth: PoolDepth
  state: State
Checked: source
