locals {
  dead_arn = "arn:aws:sqs:us-east-1:123456789012:dead"
}

resource "aws_cloudwatch_event_bus" "it" {
  name               = local.name
  description        = "Orders"
  kms_key_identifier = local.key_arn
  tags               = local.tags
  dead_letter_config {
    arn = local.dead_arn
  }
  log_config {
    include_detail = "FULL"
    level          = "INFO"
  }
}

resource "aws_cloudwatch_event_bus" "it_partner" {
  name              = "aws.partner/example.com/${local.name}"
  event_source_name = "aws.partner/example.com/${local.name}" # needed
}
