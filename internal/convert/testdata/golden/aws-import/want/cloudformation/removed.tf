# Makes Terraform forget what the stack has taken over. Nothing is destroyed.

removed {
  from = aws_subnet.app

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
