provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_vpc" "main" {
  name        = "old"
  vpc_name    = "new"
  cidr_block  = "10.0.0.0/16"
  description = "Shared network"
  tags        = { Team = "web" }
}

output "id" {
  value = alicloud_vpc.main.id
}
