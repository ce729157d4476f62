locals {
  sites = { north = "eu-north-1", south = "eu-south-1" }
}

provider "aws" {
  alias    = "site"
  for_each = local.sites
  region   = each.value
}

resource "aws_sns_topic" "alerts" {
  for_each = local.sites
  provider = aws.site[each.key]
  name     = "alerts-${each.key}"
}

module "audit" {
  source    = "./audit"
  for_each  = local.sites
  providers = { aws = aws.site[each.key] }
  topic     = aws_sns_topic.alerts[each.key].arn
}
