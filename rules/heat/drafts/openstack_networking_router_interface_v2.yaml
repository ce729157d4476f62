Version: 1
Draft: true
ResourceType: {From: openstack_networking_router_interface_v2, To: OS::Neutron::RouterInterface}
Properties:
  port_id: port
  router_id: router
  subnet_id: subnet
# Unmapped: force_destroy, region
