provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "team" {
  for_each = toset(["audit", "billing", "mail", "stock", "web"])

  name = each.key
}
