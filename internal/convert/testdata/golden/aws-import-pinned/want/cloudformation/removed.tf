# Makes Terraform forget what the stack has taken over. Nothing is destroyed.

removed {
  from = aws_s3_bucket.logs

  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_s3_bucket_versioning.logs

  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_security_group.web

  lifecycle {
    destroy = false
  }
}
