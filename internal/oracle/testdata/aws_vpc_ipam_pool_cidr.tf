resource "aws_vpc_ipam_pool_cidr" "it" {
  ipam_pool_id = "ipam-pool-0123456789abcdef0"
  cidr         = "10.64.0.0/12"
}

resource "aws_vpc_ipam_pool_cidr" "it_length" {
  ipam_pool_id   = "ipam-pool-0123456789abcdef0"
  netmask_length = 20
}
