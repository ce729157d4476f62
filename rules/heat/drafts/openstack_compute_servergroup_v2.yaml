Version: 1
Draft: true
ResourceType: {From: openstack_compute_servergroup_v2, To: OS::Nova::ServerGroup}
Properties:
  name: name
  policies: policies
  rules:
    To: rules
    Type: Map
    Schema:
      max_server_per_host: max_server_per_host
Attributes:
  id: {Value: ref()}
# Unmapped: region, value_specs
