constraints:
  - {scope: application, operator: import, node: openstack_networking_network_v2.shared}
  - {scope: resource, operator: add, target: openstack_networking_subnet_v2.app, property: dns_nameservers, value: 192.0.2.54}
