provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "jobs" {
  delay_seconds = 10
}
