variable "cidr" {
  type = string
}

variable "note" {
  type = string
}

resource "alicloud_vpc" "this" {
  cidr_block  = var.cidr
  description = var.note
}

output "id" {
  value = alicloud_vpc.this.id
}
