resource "aws_subnet" "it" {
  vpc_id                  = aws_vpc.main.id
  cidr_block              = "10.0.8.0/24" # needed
  availability_zone       = "us-east-1c"
  map_public_ip_on_launch = true
  tags                    = local.tags
}

# The emulator never shows the last change of these subjects, and the provider makes no other meanwhile.
resource "aws_subnet" "it_names" {
  vpc_id                                      = aws_vpc.main.id
  cidr_block                                  = "10.0.8.0/24" # needed
  enable_resource_name_dns_a_record_on_launch = true
  private_dns_hostname_type_on_launch         = "resource-name"
}

resource "aws_subnet" "it_assign" {
  vpc_id                          = aws_vpc.main.id
  cidr_block                      = "10.0.8.0/24" # needed
  assign_ipv6_address_on_creation = true
  enable_dns64                    = true
}

resource "aws_subnet" "it_ipv6" {
  vpc_id               = "vpc-0123456789abcdef0"
  availability_zone_id = "use1-az2"
  ipv6_cidr_block      = "2001:db8:0:1::/64" # needed
  ipv6_native          = true                # needed
}

resource "aws_subnet" "it_pool" {
  vpc_id              = "vpc-0123456789abcdef0"
  ipv4_ipam_pool_id   = "ipam-pool-0123456789abcdef0" # needed
  ipv4_netmask_length = 26                            # needed
  outpost_arn         = "arn:aws:outposts:us-east-1:123456789012:outpost/op-0123456789abcdef0"
}
