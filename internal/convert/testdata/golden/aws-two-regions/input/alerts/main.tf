resource "aws_sns_topic" "this" {
  name = "alerts"
}

output "arn" {
  value = aws_sns_topic.this.arn
}
