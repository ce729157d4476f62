provider "aws" {
  region = "eu-west-1"
}

resource "aws_cloudwatch_log_group" "app" {
  name              = "app"
  retention_in_days = 11
}

resource "aws_sqs_queue" "jobs" {
  delay_seconds = "soon"
  retention     = 60
}

resource "aws_subnet" "orphan" {
  cidr_block = "10.0.1.0/24"
}
