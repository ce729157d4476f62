provider "aws" {
  region = "eu-west-1"
}

variable "subnets" {
  type    = number
  default = 2
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_subnet" "private" {
  count = var.subnets

  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
  tags       = { Name = "private-${count.index + 1}" }
}

resource "aws_internet_gateway" "edge" {
  count = var.subnets > 2 ? 1 : 0

  vpc_id = aws_vpc.main.id
}

output "subnet_ids" {
  value = aws_subnet.private[*].id
}

output "first_subnet" {
  description = "Where the bastion goes"
  value       = aws_subnet.private[0].id
}
