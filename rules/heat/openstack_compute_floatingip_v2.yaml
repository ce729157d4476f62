Version: 1
ResourceType: {From: openstack_compute_floatingip_v2, To: OS::Neutron::FloatingIP}
Properties:
  pool: floating_network
Attributes:
  id: {Value: ref()}
  address: floating_ip_address
  fixed_ip: fixed_ip_address
