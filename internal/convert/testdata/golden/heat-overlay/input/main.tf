provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_network_v2" "app" {
  name = "app"
}
