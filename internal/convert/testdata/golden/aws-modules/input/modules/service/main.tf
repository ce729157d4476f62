variable "name" {
  type = string
}

module "logs" {
  source = "../logs"

  path = "/service/${var.name}"
}

resource "aws_sqs_queue" "inbox" {
  name = "${var.name}-inbox"
}

output "log_group_arn" {
  value = module.logs.arn
}
