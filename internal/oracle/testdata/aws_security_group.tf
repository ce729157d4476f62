resource "aws_security_group" "it" {
  name                   = local.name
  description            = "Front door"
  vpc_id                 = aws_vpc.main.id # needed
  revoke_rules_on_delete = true
  tags                   = local.tags
  ingress {
    protocol    = "TCP"
    from_port   = 8080
    to_port     = 8090
    description = "Browsers"
    cidr_blocks = ["10.8.0.0/16"]
  }
  ingress {
    protocol        = "17"
    from_port       = 53
    to_port         = 54
    security_groups = [aws_security_group.main.id]
  }
  ingress {
    protocol         = "58"
    from_port        = 128
    to_port          = -1
    ipv6_cidr_blocks = ["2001:db8::/48"]
  }
  egress {
    protocol    = "all"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["10.9.0.0/16"]
  }
}

resource "aws_security_group" "it_self" {
  name_prefix = "mesh-"         # needed
  vpc_id      = aws_vpc.main.id # needed
  ingress { # needed
    protocol    = "icmp" # needed
    from_port   = 8      # needed
    to_port     = -1     # needed
    description = "Pings"
    self        = true # needed
  }
  egress { # needed
    protocol        = "6"                      # needed
    from_port       = 7000                     # needed
    to_port         = 7001                     # needed
    prefix_list_ids = ["pl-0123456789abcdef0"] # needed
  }
}

# A peer in another account is written as OWNER/GROUP.
resource "aws_security_group" "it_peer" {
  vpc_id = aws_vpc.main.id # needed
  ingress { # needed
    protocol        = "tcp"                                          # needed
    from_port       = 5432                                           # needed
    to_port         = 5433                                           # needed
    security_groups = ["210987654321/${aws_security_group.main.id}"] # needed
  }
  egress { # needed
    protocol        = "tcp"                                          # needed
    from_port       = 6379                                           # needed
    to_port         = 6380                                           # needed
    security_groups = ["123456789012/${aws_security_group.main.id}"] # needed
  }
}

resource "aws_security_group" "it_default_vpc" {
  egress { # needed
    protocol    = "udp"           # needed
    from_port   = 123             # needed
    to_port     = 124             # needed
    cidr_blocks = ["10.6.0.0/16"] # needed
  }
}
