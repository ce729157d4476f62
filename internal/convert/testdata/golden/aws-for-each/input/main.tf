provider "aws" {
  region = "eu-west-1"
}

variable "queues" {
  type = map(object({ delay = optional(number, 0) }))
  default = {
    "order-events" = { delay = 5 }
    "order_events" = {}
  }
}

resource "aws_sqs_queue" "this" {
  for_each = var.queues

  name          = each.key
  delay_seconds = each.value.delay
}

resource "aws_ssm_parameter" "url" {
  for_each = aws_sqs_queue.this

  name  = "/queues/${each.key}"
  type  = "String"
  value = each.value.url
}

output "arns" {
  value = [for queue in aws_sqs_queue.this : queue.arn]
}
