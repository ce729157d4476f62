provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}
