Version: 1
ResourceType: {From: openstack_networking_network_v2, To: OS::Neutron::Net}
# Heat hands value_specs to Neutron as they are.
Properties:
  name: name
  admin_state_up: admin_state_up
  shared: shared
  tenant_id: tenant_id
  dns_domain: dns_domain
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy
  availability_zone_hints: availability_zone_hints
  tags: tags
  value_specs: value_specs
  description: value_specs.description
  mtu: value_specs.mtu
  external: value_specs.router:external
  transparent_vlan: value_specs.vlan_transparent
  segments: {To: value_specs, Type: Map, Schema: {network_type: 'provider:network_type', physical_network: 'provider:physical_network', segmentation_id: 'provider:segmentation_id'}}
Attributes:
  id: {Value: ref()}
  name: name
  mtu: mtu
  tenant_id: tenant_id
  port_security_enabled: port_security_enabled
  all_tags: {Value: self.tags}
