# Makes Terraform forget what the stack has taken over. Nothing is destroyed.

removed {
  from = aws_sns_topic.news

  lifecycle {
    destroy = false
  }
}
