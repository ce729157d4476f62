resource "aws_network_acl_rule" "it" {
  network_acl_id = aws_network_acl.main.id
  rule_number    = 110
  egress         = true
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "10.8.0.0/16" # needed
  from_port      = 8080
  to_port        = 8090
}

resource "aws_network_acl_rule" "it_icmp" {
  network_acl_id  = aws_network_acl.main.id
  rule_number     = 120
  protocol        = "58"
  rule_action     = "deny"
  ipv6_cidr_block = "2001:db8::/48" # needed
  icmp_type       = 8
  icmp_code       = -1
}

resource "aws_network_acl_rule" "it_ping" {
  network_acl_id = aws_network_acl.main.id
  rule_number    = 125
  protocol       = "icmp"
  rule_action    = "allow"
  cidr_block     = "10.7.0.0/16" # needed
  icmp_type      = 8
  icmp_code      = -1
}

resource "aws_network_acl_rule" "it_all" {
  network_acl_id = aws_network_acl.main.id
  rule_number    = 130
  protocol       = "all"
  rule_action    = "allow"
  cidr_block     = "10.9.0.0/16" # needed
}

resource "aws_network_acl" "main" {
  vpc_id = aws_vpc.main.id
}
