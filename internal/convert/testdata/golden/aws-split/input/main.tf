provider "aws" {
  region = "eu-west-1"
}

variable "delay" {
  type    = number
  default = 5
}

resource "aws_sns_topic" "orders" {
  name = "orders"
}

module "consumer" {
  source   = "./consumer"
  for_each = toset(["billing", "mail", "stock"])

  topic = aws_sns_topic.orders.arn
  delay = var.delay
}

output "billing_queue" {
  value = module.consumer["billing"].url
}
