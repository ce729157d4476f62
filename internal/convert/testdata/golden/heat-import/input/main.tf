provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_network_v2" "app" {
  name = "app"
}

resource "openstack_networking_subnet_v2" "tier" {
  count = 1

  network_id = openstack_networking_network_v2.app.id
  cidr       = "10.5.${count.index}.0/24"
}
