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
