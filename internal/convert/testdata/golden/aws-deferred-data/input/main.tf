provider "aws" {
  region = "eu-west-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = "main" }
}

data "aws_security_group" "default" {
  name   = "default"
  vpc_id = aws_vpc.main.id
}

data "aws_vpc" "by_cidr" {
  cidr_block = aws_vpc.main.cidr_block
}

resource "aws_ssm_parameter" "group" {
  name  = "/network/group"
  type  = "String"
  value = data.aws_security_group.default.id
}

resource "aws_subnet" "app" {
  vpc_id     = data.aws_vpc.by_cidr.id
  cidr_block = "10.0.1.0/24"
}
