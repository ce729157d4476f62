provider "aws" {
  region = "eu-west-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = [cidr_block]
  }
}

resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}
