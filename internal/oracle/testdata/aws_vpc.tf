resource "aws_vpc" "it" {
  cidr_block                           = "10.3.0.0/16" # needed
  enable_dns_hostnames                 = true
  enable_dns_support                   = false
  instance_tenancy                     = "dedicated"
  assign_generated_ipv6_cidr_block     = true # needed
  ipv6_cidr_block_network_border_group = "us-east-1"
  tags                                 = local.tags
}

resource "aws_vpc" "it_plain" {
  cidr_block = "10.5.0.0/16" # needed
}

resource "aws_vpc" "it_pool" {
  ipv4_ipam_pool_id   = "ipam-pool-0123456789abcdef0" # needed
  ipv4_netmask_length = 20
  ipv6_ipam_pool_id   = "ipam-pool-0123456789abcdef1" # needed
  ipv6_netmask_length = 56
}
