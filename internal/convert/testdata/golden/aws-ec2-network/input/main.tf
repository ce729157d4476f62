variable "gateway" {
  type = string
}

resource "aws_vpc" "site" {
  cidr_block = "172.16.0.0/16"
}

resource "aws_route_table" "inline" {
  vpc_id = aws_vpc.site.id
  route {
    cidr_block = "172.16.0.0/16"
    gateway_id = "local"
  }
  route {
    cidr_block = "192.168.0.0/16"
    gateway_id = var.gateway
  }
}

resource "aws_route_table" "plain" {
  vpc_id = aws_vpc.site.id
}

resource "aws_route" "inside" {
  route_table_id         = aws_route_table.plain.id
  destination_cidr_block = aws_vpc.site.cidr_block
  gateway_id             = "local"
}

resource "aws_route" "outside" {
  route_table_id         = aws_route_table.plain.id
  destination_cidr_block = "192.168.0.0/16"
  gateway_id             = var.gateway
}

resource "aws_security_group" "clients" {
  vpc_id = aws_vpc.site.id
}

resource "aws_security_group" "store" {
  vpc_id = aws_vpc.site.id
  ingress {
    protocol        = "6"
    from_port       = 5432
    to_port         = 5432
    security_groups = ["444455556666/sg-0a1b2c3d", aws_security_group.clients.id]
  }
}

resource "aws_security_group_rule" "partner" {
  security_group_id        = aws_security_group.clients.id
  type                     = "ingress"
  protocol                 = "all"
  from_port                = 0
  to_port                  = 0
  source_security_group_id = "444455556666/${aws_security_group.store.id}"
}

resource "aws_network_acl" "edge" {
  vpc_id = aws_vpc.site.id
  dynamic "ingress" {
    for_each = [443, 443]
    content {
      rule_no    = ingress.value
      action     = "allow"
      protocol   = "tcp"
      from_port  = ingress.value
      to_port    = ingress.value
      cidr_block = "192.168.0.0/16"
    }
  }
}

output "protocols" {
  value = "${aws_security_group_rule.partner.protocol} ${one(aws_security_group.store.ingress).protocol}"
}
