locals {
  bucket_arn = "arn:aws:s3:::lake"
}

resource "aws_cloudwatch_log_delivery_destination" "it" {
  name                      = local.name
  output_format             = "plain"
  delivery_destination_type = "S3"
  tags                      = local.tags
  delivery_destination_configuration { # needed
    destination_resource_arn = local.bucket_arn # needed
  }
}
