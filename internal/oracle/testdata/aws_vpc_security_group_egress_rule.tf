resource "aws_vpc_security_group_egress_rule" "it" {
  security_group_id = aws_security_group.main.id
  ip_protocol       = "tcp"
  from_port         = 8080
  to_port           = 8090
  description       = "Browsers"
  cidr_ipv4         = "10.8.0.0/16" # needed
}

resource "aws_vpc_security_group_egress_rule" "it_all" {
  security_group_id = "sg-0123456789abcdef0"
  ip_protocol       = "all"
  from_port         = -1              # needed
  to_port           = -1              # needed
  cidr_ipv6         = "2001:db8::/48" # needed
}

resource "aws_vpc_security_group_egress_rule" "it_list" {
  security_group_id = "sg-0123456789abcdef0"
  ip_protocol       = "17"
  from_port         = 53                     # needed
  to_port           = 54                     # needed
  prefix_list_id    = "pl-0123456789abcdef0" # needed
}

resource "aws_vpc_security_group_egress_rule" "it_peer" {
  security_group_id            = "sg-0123456789abcdef0"
  ip_protocol                  = "-1"
  referenced_security_group_id = "210987654321/sg-0123456789abcdef1" # needed
}
