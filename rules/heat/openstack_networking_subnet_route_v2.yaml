Version: 1
ResourceType: {From: openstack_networking_subnet_route_v2}
Fold:
  - {Into: self.subnet_id, Type: openstack_networking_subnet_v2, Set: {host_routes: '[{destination = self.destination_cidr, nexthop = self.next_hop}]'}}
