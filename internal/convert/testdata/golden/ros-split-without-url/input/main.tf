provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_vpc" "team" {
  count = 4

  cidr_block = "10.${count.index}.0.0/16"
}
