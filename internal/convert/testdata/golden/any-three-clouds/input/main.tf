provider "aws" {
  region = "eu-west-1"
}

provider "alicloud" {
  region = "cn-hangzhou"
}

provider "openstack" {
  region = "RegionOne"
}

resource "alicloud_eip_address" "edge" {
  address_name = "edge"
}

resource "openstack_networking_network_v2" "lab" {
  name        = "lab"
  description = "Reached from ${alicloud_eip_address.edge.ip_address}"
}

resource "aws_ssm_parameter" "lab" {
  name  = "/lab/network"
  type  = "String"
  value = openstack_networking_network_v2.lab.id
}

output "edge" {
  value = alicloud_eip_address.edge.ip_address
}
