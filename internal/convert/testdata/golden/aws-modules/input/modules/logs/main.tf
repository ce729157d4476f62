variable "path" {
  type = string
}

variable "days" {
  type    = number
  default = 30
}

resource "aws_cloudwatch_log_group" "this" {
  name              = var.path
  retention_in_days = var.days
}

output "arn" {
  value = aws_cloudwatch_log_group.this.arn
}
