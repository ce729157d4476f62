Version: 1
Draft: true
ResourceType: {From: openstack_networking_network_v2, To: OS::Neutron::Net}
Properties:
  admin_state_up: admin_state_up
  availability_zone_hints: availability_zone_hints
  dns_domain: dns_domain
  name: name
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy
  shared: shared
  tags: tags
  tenant_id: tenant_id
  value_specs: value_specs
Attributes:
  id: {Value: ref()}
  mtu: mtu
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy_id
  tenant_id: tenant_id
# Unmapped: description, external, mtu, region, segments, transparent_vlan
