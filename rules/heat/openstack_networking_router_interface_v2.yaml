Version: 1
ResourceType: {From: openstack_networking_router_interface_v2, To: OS::Neutron::RouterInterface}
Properties:
  router_id: router
  subnet_id: subnet
  port_id: port
  force_destroy: {Harmless: it changes only how the interface is deleted; Heat does not remove the routes through it first}
Attributes:
  # Terraform's id is the port's. Heat's is ROUTER:subnet_id=SUBNET, and it does not give the port.
  id: {Value: 'given(self.port_id) ? self.port_id : unsupported("Heat does not give the port of a router interface that is made from a subnet")'}
