provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_floatingip_v2" "door" {
  pool = "public"
}

locals {
  address = openstack_networking_floatingip_v2.door.address
}

output "url" {
  value = "https://${local.address}:8443/"
}

output "last_octet" {
  value = split(".", local.address)[3]
}

output "document" {
  value = jsonencode({ host = local.address, port = 8443 })
}

output "encoded" {
  value = base64encode(local.address)
}
