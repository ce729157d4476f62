provider "aws" {
  region = "eu-west-1"
}

module "service" {
  source   = "./modules/service"
  for_each = toset(["billing", "search"])

  name = each.key
}

resource "aws_sns_topic" "ready" {
  name = "ready"

  depends_on = [module.service["search"]]
}

output "billing_logs" {
  value = module.service["billing"].log_group_arn
}
