provider "openstack" {
  region = "RegionOne"
}

variable "external_network" {
  description = "Id of the provider network"
  type        = string
}

variable "dns" {
  type    = list(string)
  default = ["192.0.2.53", "192.0.2.54"]
}

resource "openstack_networking_network_v2" "app" {
  name           = "app"
  admin_state_up = true
}

resource "openstack_networking_subnet_v2" "app" {
  network_id      = openstack_networking_network_v2.app.id
  cidr            = "10.5.0.0/24"
  dns_nameservers = var.dns

  allocation_pool {
    start = "10.5.0.10"
    end   = "10.5.0.200"
  }
}

resource "openstack_networking_router_v2" "edge" {
  name                = "edge"
  external_network_id = var.external_network
}

resource "openstack_networking_router_interface_v2" "app" {
  router_id = openstack_networking_router_v2.edge.id
  subnet_id = openstack_networking_subnet_v2.app.id
}

resource "openstack_networking_floatingip_v2" "door" {
  pool = "public"

  depends_on = [openstack_networking_router_interface_v2.app]
}

output "address" {
  value = openstack_networking_floatingip_v2.door.address
}
