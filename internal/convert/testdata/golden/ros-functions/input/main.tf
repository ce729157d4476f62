provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_eip_address" "edge" {
  count = 2
}

locals {
  addresses = alicloud_eip_address.edge[*].ip_address
}

output "allow_list" {
  value = join(",", formatlist("%s/32", local.addresses))
}

output "first_octet" {
  value = split(".", local.addresses[0])[0]
}

output "encoded" {
  value = base64encode("host=${local.addresses[1]} home=$${HOME}")
}

output "document" {
  value = jsonencode({ hosts = local.addresses })
}

output "by_name" {
  value = zipmap(["blue", "green"], local.addresses)
}
