provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias    = "by_region"
  for_each = toset(["eu-west-1", "us-east-1"])
  region   = each.key
}

resource "aws_sns_topic" "regional" {
  provider = aws.by_region["eu-west-1"]
  name     = "regional"
}

resource "aws_sns_topic" "stray" {
  provider = aws.west
  name     = "stray"
}

resource "aws_sns_topic" "nowhere" {
  provider = aws.by_region["us-east-2"]
  name     = "nowhere"
}
