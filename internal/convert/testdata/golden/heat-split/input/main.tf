provider "openstack" {
  region = "RegionOne"
}

variable "dns" {
  type    = list(string)
  default = ["192.0.2.53"]
}

resource "openstack_networking_network_v2" "app" {
  name = "app"
}

resource "openstack_networking_subnet_v2" "tier" {
  count = 3

  network_id      = openstack_networking_network_v2.app.id
  cidr            = "10.5.${count.index}.0/24"
  dns_nameservers = var.dns
}

output "last_subnet" {
  value = openstack_networking_subnet_v2.tier[2].id
}
