provider "alicloud" {
  region = "cn-hangzhou"
}

variable "name" {
  description = "Prefix of every name"
  default     = "shop"
}

variable "zones" {
  default = ["cn-hangzhou-h", "cn-hangzhou-i"]
}

resource "alicloud_vpc" "main" {
  vpc_name   = var.name
  cidr_block = "172.16.0.0/16"
  tags       = { Team = "web" }
}

resource "alicloud_vswitch" "app" {
  count = length(var.zones)

  vpc_id       = alicloud_vpc.main.id
  vswitch_name = "${var.name}-${count.index}"
  zone_id      = var.zones[count.index]
  cidr_block   = cidrsubnet(alicloud_vpc.main.cidr_block, 8, count.index)
}

output "vswitch_ids" {
  value = alicloud_vswitch.app[*].id
}
