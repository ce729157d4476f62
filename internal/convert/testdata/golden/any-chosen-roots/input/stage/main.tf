provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_network_v2" "stage" {
  name = "stage"
}
