Version: 1
ResourceType: {From: openstack_networking_router_route_v2, To: OS::Neutron::ExtraRouteSet}
Properties:
  router_id: router
  destination_cidr: routes.0.destination
  next_hop: routes.0.nexthop
Attributes:
  id: {Value: '"${self.router_id}-route-${self.destination_cidr}-${self.next_hop}"'}
