provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "audit" {
  name = "audit"
  tags = { Peer = aws_sns_topic.mail.arn }
}

resource "aws_sns_topic" "billing" {
  name = "billing"
}

resource "aws_sns_topic" "mail" {
  name = "mail"
}

resource "aws_sns_topic" "stock" {
  name = "stock"
  tags = { Peer = aws_sns_topic.billing.arn }
}
