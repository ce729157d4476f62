# A VPC with one vSwitch in each zone.

variable "name" { type = string }
variable "cidr" { type = string }
variable "zones" { type = list(string) }
variable "tags" { type = map(string) }

resource "alicloud_vpc" "this" {
  vpc_name   = var.name
  cidr_block = var.cidr
  tags       = var.tags
}

resource "alicloud_vswitch" "zone" {
  count = length(var.zones)

  vswitch_name = "${var.name}-${count.index + 1}"
  vpc_id       = alicloud_vpc.this.id
  zone_id      = var.zones[count.index]
  cidr_block   = cidrsubnet(var.cidr, 8, count.index)
  tags         = var.tags
}

output "vpc_id" { value = alicloud_vpc.this.id }
output "cidr" { value = alicloud_vpc.this.cidr_block }
output "vswitch_ids" { value = alicloud_vswitch.zone[*].id }
