provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_vpc" "main" {
  cidr_block  = "10.0.0.0/16"
  description = "Draft"
  tags        = { Team = "web", Scratch = "yes" }
}

resource "alicloud_security_group" "web" {
  security_group_name = "web"
}
