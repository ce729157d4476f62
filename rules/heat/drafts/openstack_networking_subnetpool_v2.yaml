Version: 1
Draft: true
ResourceType: {From: openstack_networking_subnetpool_v2, To: OS::Neutron::SubnetPool}
Properties:
  address_scope_id: address_scope
  default_prefixlen: default_prefixlen
  default_quota: default_quota
  is_default: is_default
  max_prefixlen: max_prefixlen
  min_prefixlen: min_prefixlen
  name: name
  prefixes: prefixes
  shared: shared
  tags: tags
Attributes:
  id: {Value: ref()}
# Unmapped: description, ip_version, project_id, region, value_specs
