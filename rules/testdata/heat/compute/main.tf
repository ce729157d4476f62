resource "openstack_networking_network_v2" "main" {}

resource "openstack_networking_subnet_v2" "main" {
  network_id = openstack_networking_network_v2.main.id
  cidr       = "10.0.0.0/24"
}

resource "openstack_networking_port_v2" "a" {
  network_id = openstack_networking_network_v2.main.id
}

resource "openstack_compute_keypair_v2" "given" {
  name       = "given"
  public_key = "ssh-ed25519 AAAA ops"
  user_id    = "u1"
}

resource "openstack_compute_keypair_v2" "made" {
  name = "made"
}

resource "openstack_compute_servergroup_v2" "apart" {
  name     = "apart"
  policies = ["anti-affinity"]
  rules { max_server_per_host = 2 }
}

resource "openstack_compute_secgroup_v2" "old" {
  name        = "old"
  description = "Through Nova"
  rule {
    ip_protocol = "TCP"
    from_port   = 22
    to_port     = 22
    cidr        = "::/0"
  }
  rule {
    ip_protocol = "icmp"
    from_port   = -1
    to_port     = -1
    self        = true
  }
  rule {
    ip_protocol   = "udp"
    from_port     = 53
    to_port       = 53
    from_group_id = "sg-1"
  }
}

resource "openstack_compute_instance_v2" "plain" {
  name        = "plain"
  image_name  = "debian"
  flavor_name = "small"
}

resource "openstack_compute_instance_v2" "full" {
  name                    = "full"
  image_id                = "image-1"
  flavor_id               = "2"
  key_pair                = openstack_compute_keypair_v2.given.name
  admin_pass              = "Not-in-the-template-1"
  config_drive            = true
  availability_zone_hints = "az1"
  metadata                = { role = "web" }
  tags                    = ["web"]
  user_data               = base64encode("#!/bin/sh\necho ${openstack_networking_port_v2.a.all_fixed_ips[0]}\n")
  security_groups         = [openstack_compute_secgroup_v2.old.name]
  force_delete            = true
  network { name = "public" }
  network {
    uuid           = openstack_networking_network_v2.main.id
    fixed_ip_v4    = "10.0.0.9"
    access_network = true
  }
  scheduler_hints {
    group                 = openstack_compute_servergroup_v2.apart.id
    different_host        = [openstack_compute_instance_v2.plain.id]
    same_host             = ["s1"]
    target_cell           = "c1"
    different_cell        = ["c2"]
    additional_properties = { rack = "r1" }
  }
}

resource "openstack_compute_instance_v2" "volumes" {
  name        = "volumes"
  image_name  = "ignored"
  flavor_name = "small"
  network { port = openstack_networking_port_v2.a.id }
  block_device {
    source_type           = "image"
    destination_type      = "volume"
    uuid                  = "image-1"
    volume_size           = 20
    delete_on_termination = true
  }
  block_device {
    source_type      = "blank"
    destination_type = "volume"
    volume_size      = 5
    boot_index       = 1
  }
  block_device {
    source_type      = "volume"
    destination_type = "volume"
    uuid             = openstack_blockstorage_volume_v2.old.id
    boot_index       = 2
    disk_bus         = "scsi"
  }
  block_device {
    source_type      = "snapshot"
    destination_type = "volume"
    uuid             = "snapshot-1"
    volume_size      = 8
    volume_type      = "ssd"
    boot_index       = -1
  }
}

resource "openstack_compute_instance_v2" "local" {
  name         = "local"
  image_id     = "image-1"
  flavor_name  = "small"
  network_mode = "none"
  block_device {
    source_type           = "image"
    destination_type      = "local"
    uuid                  = "image-1"
    boot_index            = 0
    delete_on_termination = true
  }
  block_device {
    source_type      = "blank"
    destination_type = "local"
    guest_format     = "swap"
    volume_size      = 512
    boot_index       = -1
  }
  block_device {
    source_type      = "blank"
    destination_type = "local"
    guest_format     = "ext4"
    volume_size      = 1
    boot_index       = -1
  }
}

resource "openstack_compute_instance_v2" "no_image" {
  name         = "no-image"
  flavor_name  = "small"
  network_mode = "none"
}

resource "openstack_compute_instance_v2" "groups_and_port" {
  name            = "refused"
  image_name      = "debian"
  flavor_name     = "small"
  security_groups = ["default"]
  network { port = "port-1" }
}

resource "openstack_blockstorage_volume_v2" "old" {
  size        = 1
  snapshot_id = "snapshot-1"
}

resource "openstack_blockstorage_volume_v3" "copy" {
  size          = 1
  source_vol_id = openstack_blockstorage_volume_v2.old.id
}

resource "openstack_blockstorage_volume_v3" "restored" {
  size        = 1
  snapshot_id = "snapshot-1"
}

resource "openstack_blockstorage_volume_v3" "data" {
  name              = "data"
  description       = "Data"
  size              = 10
  availability_zone = "az1"
  volume_type       = "ssd"
  metadata          = { use = "data" }
  image_id          = "image-1"
  scheduler_hints {
    different_host        = ["v1"]
    same_host             = ["v2"]
    local_to_instance     = "s1"
    query                 = "[]"
    additional_properties = { rack = "r1" }
  }
}

resource "openstack_compute_volume_attach_v2" "data" {
  instance_id = openstack_compute_instance_v2.full.id
  volume_id   = openstack_blockstorage_volume_v3.data.id
  device      = "/dev/vdb"
}

resource "openstack_compute_floatingip_v2" "old" {
  pool = "public"
}

resource "openstack_compute_floatingip_associate_v2" "old" {
  floating_ip = openstack_compute_floatingip_v2.old.address
  instance_id = openstack_compute_instance_v2.volumes.id
  fixed_ip    = "10.0.0.5"
}

resource "openstack_compute_floatingip_associate_v2" "no_port" {
  floating_ip = "203.0.113.9"
  instance_id = openstack_compute_instance_v2.plain.id
}

output "addresses" { value = [openstack_compute_instance_v2.plain.access_ip_v4, openstack_compute_instance_v2.full.access_ip_v4, openstack_compute_instance_v2.volumes.access_ip_v4, openstack_compute_instance_v2.volumes.network[0].fixed_ip_v4] }

output "key" { value = [openstack_compute_keypair_v2.made.public_key, openstack_compute_keypair_v2.made.fingerprint] }

output "private_key" { value = openstack_compute_keypair_v2.made.private_key }
