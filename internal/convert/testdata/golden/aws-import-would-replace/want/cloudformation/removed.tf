# Makes Terraform forget what the stack has taken over. Nothing is destroyed.

removed {
  from = aws_cloudwatch_log_group.app

  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_vpc.main

  lifecycle {
    destroy = false
  }
}
