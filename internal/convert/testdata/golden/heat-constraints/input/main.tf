provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_network_v2" "shared" {
  name = "shared"
}

resource "openstack_networking_subnet_v2" "app" {
  network_id      = openstack_networking_network_v2.shared.id
  cidr            = "10.5.0.0/24"
  dns_nameservers = ["192.0.2.53"]
}
