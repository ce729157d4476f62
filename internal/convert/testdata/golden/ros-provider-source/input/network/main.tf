resource "alicloud_vpc" "this" {
  cidr_block = "10.8.0.0/16"
}
