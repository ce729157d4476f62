# Functions on values that are known only at deployment.
provider "aws" { region = "eu-west-1" }

variable "network" { type = string }

resource "aws_vpc" "main" { cidr_block = var.network }

resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(var.network, 8, 1)
  tags       = { Name = upper(aws_vpc.main.id) }
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs-${substr(md5(aws_vpc.main.id), 0, 8)}"
  tags = { Network = jsonencode({ id = upper(aws_vpc.main.id) }) }
}

output "queue" { value = provider::aws::arn_parse(aws_sqs_queue.jobs.arn).resource }
