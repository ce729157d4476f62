Version: 1
ResourceType: {From: openstack_compute_floatingip_associate_v2, To: OS::Neutron::FloatingIPAssociation}
Let:
  networks: peer(self.instance_id, "network")
  # An argument that the server does not set comes back as a reference to the server.
  port: 'given(networks) && peer_type(networks) != "openstack_compute_instance_v2" ? (length(networks) == 1 || !given(self.fixed_ip) ? try(networks[0].port, null) : null) : null'
Properties:
  floating_ip: {To: floatingip_id, Value: 'contains(["openstack_networking_floatingip_v2", "openstack_compute_floatingip_v2"], peer_type(value)) ? peer(value, "id") : unsupported("Heat wants the id of the floating IP, not its address")'}
  instance_id: {To: port_id, Value: 'given(port) ? port : unsupported("Heat wants the id of the port that takes the address, and the server does not name one")'}
  fixed_ip: fixed_ip_address
  wait_until_associated: {Harmless: it changes only what the provider waits for}
