resource "aws_route_table" "it" {
  vpc_id = aws_vpc.main.id
  tags   = local.tags
  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.main.id
  }
  route {
    ipv6_cidr_block = "2001:db8::/48"
    gateway_id      = aws_internet_gateway.main.id
  }
}

# EC2 makes the local route with the table.
resource "aws_route_table" "it_local" {
  vpc_id = aws_vpc.main.id
  route { # needed
    cidr_block = aws_vpc.main.cidr_block # needed
    gateway_id = "local"                 # needed
  }
}

resource "aws_route_table" "it_nat" {
  vpc_id = aws_vpc.main.id
  route { # needed
    cidr_block     = "10.20.0.0/16"          # needed
    nat_gateway_id = "nat-0123456789abcdef0" # needed
  }
}

resource "aws_route_table" "it_propagated" {
  vpc_id           = aws_vpc.main.id
  propagating_vgws = ["vgw-0123456789abcdef0"] # needed
}
