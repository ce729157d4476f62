Version: 1
ResourceType: {From: openstack_networking_floatingip_associate_v2, To: OS::Neutron::FloatingIPAssociation}
Properties:
  floating_ip: {To: floatingip_id, Value: 'contains(["openstack_networking_floatingip_v2", "openstack_compute_floatingip_v2"], peer_type(value)) ? peer(value, "id") : unsupported("Heat wants the id of the floating IP, not its address")'}
  port_id: port_id
  fixed_ip: fixed_ip_address
Attributes:
  id: {Value: 'given(peer(self.floating_ip, "id")) ? peer(self.floating_ip, "id") : unsupported("its floating IP is not in the stack")'}
