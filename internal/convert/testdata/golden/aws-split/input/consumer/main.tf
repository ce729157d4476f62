variable "topic" {
  type = string
}

variable "delay" {
  type = number
}

resource "aws_sqs_queue" "this" {
  delay_seconds = var.delay
}

resource "aws_sns_topic_subscription" "this" {
  topic_arn = var.topic
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.this.arn
}

output "url" {
  value = aws_sqs_queue.this.url
}
