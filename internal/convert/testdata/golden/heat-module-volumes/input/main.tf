provider "openstack" {
  region = "RegionOne"
}

variable "server_id" {
  type = string
}

variable "size" {
  type    = number
  default = 50
}

module "disk" {
  source = "./disk"
  count  = 2

  name      = "data-${count.index}"
  size      = var.size
  server_id = var.server_id
}

output "volumes" {
  value = join(" ", module.disk[*].id)
}
