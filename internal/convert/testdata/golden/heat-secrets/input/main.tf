provider "openstack" {
  region = "RegionOne"
}

variable "join_token" {
  type      = string
  sensitive = true
}

resource "random_password" "admin" {
  length = 20
}

resource "openstack_compute_instance_v2" "node" {
  name        = "node"
  image_name  = "debian-12"
  flavor_name = "m1.small"
  admin_pass  = random_password.admin.result
  user_data   = "#!/bin/sh\njoin --token ${var.join_token}\n"

  network {
    name = "private"
  }
}

output "admin_pass" {
  value     = random_password.admin.result
  sensitive = true
}
