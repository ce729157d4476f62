resource "aws_network_acl" "it" {
  vpc_id     = aws_vpc.main.id
  subnet_ids = [aws_subnet.a.id]
  tags       = local.tags
  ingress {
    rule_no    = 110
    protocol   = "tcp"
    action     = "allow"
    cidr_block = "10.8.0.0/16"
    from_port  = 8080
    to_port    = 8090
  }
  ingress {
    rule_no    = 120
    protocol   = "icmp"
    action     = "deny"
    cidr_block = "10.9.0.0/16"
    from_port  = 0
    to_port    = 0
    icmp_type  = 8
    icmp_code  = -1
  }
  egress {
    rule_no         = 130
    protocol        = "-1"
    action          = "allow"
    ipv6_cidr_block = "2001:db8::/48"
    from_port       = 0
    to_port         = 0
  }
}
