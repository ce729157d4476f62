resource "aws_route" "it" {
  route_table_id         = aws_route_table.main.id
  destination_cidr_block = "0.0.0.0/0"                  # needed
  gateway_id             = aws_internet_gateway.main.id # needed
}

resource "aws_route" "it_ipv6" {
  route_table_id              = aws_route_table.main.id
  destination_ipv6_cidr_block = "2001:db8::/48"          # needed
  egress_only_gateway_id      = "eigw-0123456789abcdef0" # needed
}

resource "aws_route" "it_list" {
  route_table_id             = "rtb-0123456789abcdef0"
  destination_prefix_list_id = "pl-0123456789abcdef0"  # needed
  transit_gateway_id         = "tgw-0123456789abcdef0" # needed
}

resource "aws_route" "it_nat" {
  route_table_id         = aws_route_table.main.id
  destination_cidr_block = "10.20.0.0/16"          # needed
  nat_gateway_id         = "nat-0123456789abcdef0" # needed
}

resource "aws_route" "it_peering" {
  route_table_id            = aws_route_table.main.id
  destination_cidr_block    = "10.21.0.0/16"          # needed
  vpc_peering_connection_id = "pcx-0123456789abcdef0" # needed
}

resource "aws_route_table" "main" {
  vpc_id = aws_vpc.main.id
}
