resource "aws_security_group_rule" "it" {
  security_group_id = aws_security_group.main.id
  type              = "ingress"
  protocol          = "6"
  from_port         = 8080
  to_port           = 8090
  description       = "Browsers"
  cidr_blocks       = ["10.8.0.0/16"] # needed
}

resource "aws_security_group_rule" "it_all" {
  security_group_id = aws_security_group.main.id
  type              = "egress"
  protocol          = "all"
  from_port         = 0
  to_port           = 65535
  prefix_list_ids   = ["pl-0123456789abcdef0"] # needed
}

resource "aws_security_group_rule" "it_ipv6" {
  security_group_id = aws_security_group.main.id
  type              = "egress"
  protocol          = "58"
  from_port         = 128
  to_port           = -1
  ipv6_cidr_blocks  = ["2001:db8::/48"] # needed
}

resource "aws_security_group_rule" "it_self" {
  security_group_id = aws_security_group.main.id
  type              = "ingress"
  protocol          = "UDP"
  from_port         = 53
  to_port           = 54
  self              = true # needed
}

# A peer in another account is written as OWNER/GROUP.
resource "aws_security_group_rule" "it_peer" {
  security_group_id        = aws_security_group.main.id
  type                     = "ingress"
  protocol                 = "tcp"
  from_port                = 5432
  to_port                  = 5433
  source_security_group_id = "210987654321/${aws_security_group.peer.id}" # needed
}

resource "aws_security_group" "peer" {
  vpc_id = aws_vpc.main.id
}
