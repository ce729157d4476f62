provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_network_v2" "app" {
  name = "app"
}

resource "openstack_networking_port_v2" "node" {
  count = 1

  network_id = openstack_networking_network_v2.app.id
}

output "ports" {
  value = openstack_networking_port_v2.node[*].id
}
