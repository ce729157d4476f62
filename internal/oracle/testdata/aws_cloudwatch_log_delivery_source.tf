resource "aws_cloudwatch_log_delivery_source" "it" {
  name         = local.name
  log_type     = "ACCESS_LOGS"
  resource_arn = "arn:aws:cloudfront::123456789012:distribution/E1EXAMPLE"
  tags         = local.tags
}
