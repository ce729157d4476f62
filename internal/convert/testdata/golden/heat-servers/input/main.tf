provider "openstack" {
  region = "RegionOne"
}

data "openstack_images_image_v2" "debian" {
  name = "debian-12"
}

resource "openstack_networking_network_v2" "net" {
  for_each = toset(["back", "front"])

  name = each.key
}

resource "openstack_compute_instance_v2" "web" {
  count = 2

  name        = format("web-%02d", count.index + 1)
  image_id    = data.openstack_images_image_v2.debian.id
  flavor_name = "m1.small"
  user_data   = templatefile("${path.module}/boot.sh.tftpl", { network = openstack_networking_network_v2.net["back"].id })

  dynamic "network" {
    for_each = openstack_networking_network_v2.net

    content {
      uuid = network.value.id
    }
  }
}

output "servers" {
  value = { for server in openstack_compute_instance_v2.web : server.name => server.id }
}
