Version: 1
ResourceType: {From: openstack_networking_router_interface_v2, To: OS::Neutron::RouterInterface}
Properties:
  router_id: router
  subnet_id: subnet
  port_id: port
  force_destroy: {OnDelete: 'Heat does not remove the routes through the interface, and cannot delete it while there are any; remove those from outside the stack first'}
Attributes:
  # Terraform's id is the port's. Heat's is ROUTER:subnet_id=SUBNET, and it does not give the port.
  id: {Value: 'given(self.port_id) ? self.port_id : unsupported("Heat does not give the port of a router interface that is made from a subnet")'}
