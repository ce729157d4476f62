Version: 1
ResourceType: {From: openstack_networking_subnetpool_v2, To: OS::Neutron::SubnetPool}
Properties:
  name: name
  prefixes: prefixes
  address_scope_id: address_scope
  default_prefixlen: default_prefixlen
  min_prefixlen: min_prefixlen
  max_prefixlen: max_prefixlen
  default_quota: default_quota
  is_default: is_default
  shared: shared
  project_id: tenant_id
  tags: tags
Attributes:
  id: {Value: ref()}
  all_tags: {Value: self.tags}
