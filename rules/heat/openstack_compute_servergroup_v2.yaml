Version: 1
ResourceType: {From: openstack_compute_servergroup_v2, To: OS::Nova::ServerGroup}
Properties:
  name: name
  policies: policies
  rules: {To: rules, Type: Map, Schema: {max_server_per_host: max_server_per_host}}
Checks:
  - {When: '!given(self.policies)', Warning: 'with no policies, Heat makes the group anti-affinity'}
Attributes:
  id: {Value: ref()}
