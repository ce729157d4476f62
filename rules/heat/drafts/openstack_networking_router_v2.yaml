Version: 1
Draft: true
ResourceType: {From: openstack_networking_router_v2, To: OS::Neutron::Router}
Properties:
  admin_state_up: admin_state_up
  availability_zone_hints: availability_zone_hints
  distributed: distributed
  name: name
  tags: tags
  value_specs: value_specs
Attributes:
  id: {Value: ref()}
  tenant_id: tenant_id
# Unmapped: description, enable_snat, external_fixed_ip, external_network_id, external_qos_policy_id, external_subnet_ids, region, tenant_id, vendor_options
