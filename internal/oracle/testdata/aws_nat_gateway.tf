resource "aws_nat_gateway" "it" {
  allocation_id                  = "eipalloc-0123456789abcdef0" # needed
  subnet_id                      = "subnet-0123456789abcdef0"   # needed
  private_ip                     = "10.0.1.40"
  secondary_allocation_ids       = ["eipalloc-0123456789abcdef1"]
  secondary_private_ip_addresses = ["10.0.1.41"]
  tags                           = local.tags
}

resource "aws_nat_gateway" "it_private" {
  connectivity_type                  = "private"       # needed
  subnet_id                          = aws_subnet.a.id # needed
  secondary_private_ip_address_count = 3
}

resource "aws_nat_gateway" "it_regional" {
  availability_mode = "regional"              # needed
  vpc_id            = "vpc-0123456789abcdef0" # needed
  availability_zone_address {
    allocation_ids    = ["eipalloc-0123456789abcdef2"]
    availability_zone = "us-east-1b"
  }
}
