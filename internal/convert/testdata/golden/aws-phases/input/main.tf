provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

resource "aws_sns_topic" "eu" {
  name = "eu"
}

resource "aws_sns_topic" "us" {
  provider = aws.us

  name = "us"
}

resource "aws_ssm_parameter" "peer_of_eu" {
  name  = "/peer"
  type  = "String"
  value = aws_sns_topic.us.arn
}

resource "aws_ssm_parameter" "peer_of_us" {
  provider = aws.us

  name  = "/peer"
  type  = "String"
  value = aws_sns_topic.eu.arn
}

resource "aws_sqs_queue" "eu" {}

resource "aws_sns_topic_subscription" "to_eu" {
  provider = aws.us

  topic_arn = aws_sns_topic.us.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.eu.arn
}

resource "aws_sqs_queue" "us" {
  provider = aws.us
}

resource "aws_sns_topic_subscription" "to_us" {
  topic_arn = aws_sns_topic.eu.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.us.arn
}
