Version: 1
ResourceType: {From: openstack_networking_floatingip_v2, To: OS::Neutron::FloatingIP}
Properties:
  pool: floating_network
  # An association finds this resource by the reference to its address.
  address: {To: floating_ip_address, Rewritten: true}
  port_id: port_id
  fixed_ip: fixed_ip_address
  subnet_id: floating_subnet
  dns_name: dns_name
  dns_domain: dns_domain
  value_specs: value_specs
  description: value_specs.description
  subnet_ids: {Unsupported: Heat does not try several subnets; choose one with subnet_id}
  tags: {Unsupported: Heat cannot tag a floating IP}
Attributes:
  id: {Value: ref()}
  address: floating_ip_address
  fixed_ip: fixed_ip_address
  port_id: port_id
  tenant_id: tenant_id
