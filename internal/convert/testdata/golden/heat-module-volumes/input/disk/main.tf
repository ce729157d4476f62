variable "name" {
  type = string
}

variable "size" {
  type = number
}

variable "server_id" {
  type = string
}

resource "openstack_blockstorage_volume_v3" "this" {
  name = var.name
  size = var.size

  lifecycle {
    prevent_destroy = true
  }
}

resource "openstack_compute_volume_attach_v2" "this" {
  instance_id = var.server_id
  volume_id   = openstack_blockstorage_volume_v3.this.id
}

output "id" {
  value = openstack_blockstorage_volume_v3.this.id
}
