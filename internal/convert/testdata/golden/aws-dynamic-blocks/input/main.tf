provider "aws" {
  region = "eu-west-1"
}

locals {
  ports = { http = 80, https = 443 }
  cidrs = [aws_vpc.main.cidr_block, "192.0.2.0/24"]
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_security_group" "web" {
  name   = "web"
  vpc_id = aws_vpc.main.id

  dynamic "ingress" {
    for_each = local.ports
    iterator = port

    content {
      description = upper(port.key)
      from_port   = port.value
      to_port     = port.value
      protocol    = "tcp"
      cidr_blocks = local.cidrs
    }
  }

  egress {
    from_port   = 0
    to_port     = 0
    protocol    = "-1"
    cidr_blocks = ["0.0.0.0/0"]
  }
}
