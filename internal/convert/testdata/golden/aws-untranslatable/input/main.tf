provider "aws" {
  region = "eu-west-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_ssm_parameter" "hashed" {
  name        = "/network/hash"
  type        = "String"
  value       = md5(aws_vpc.main.id)
  description = "Written at ${timestamp()}"
}

output "shouted" {
  value = upper(aws_vpc.main.id)
}

output "route_table" {
  value = aws_vpc.main.main_route_table_id
}
