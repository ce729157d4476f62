provider "aws" {
  region = "eu-west-1"
}

locals {
  prefix = "${local.name}-x"
  name   = "${local.prefix}-y"
}

resource "aws_sns_topic" "named" {
  name = local.name
}

resource "aws_sqs_queue" "ping" {
  tags = { Peer = aws_sqs_queue.pong.arn }
}

resource "aws_sqs_queue" "pong" {
  tags = { Peer = aws_sqs_queue.ping.arn }
}
