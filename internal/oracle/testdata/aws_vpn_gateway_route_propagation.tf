resource "aws_vpn_gateway_route_propagation" "it" {
  vpn_gateway_id = "vgw-0123456789abcdef0"
  route_table_id = "rtb-0123456789abcdef0"
}
