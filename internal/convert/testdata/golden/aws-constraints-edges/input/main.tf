provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "news" {
  name = "news"
}

resource "aws_sqs_queue" "inbox" {
  name = "inbox"

  depends_on = [aws_sns_topic.news]
}

resource "aws_ssm_parameter" "inbox" {
  name  = "/inbox"
  type  = "String"
  value = aws_sqs_queue.inbox.url
}
