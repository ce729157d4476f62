provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "news" {
  name         = "news"
  display_name = "News"
}

resource "aws_sns_topic" "fresh" {
  name = "fresh"
}
