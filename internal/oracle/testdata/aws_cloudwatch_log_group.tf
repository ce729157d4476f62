resource "aws_cloudwatch_log_group" "it" {
  name                        = local.name
  retention_in_days           = 30
  kms_key_id                  = local.key_arn
  log_group_class             = "INFREQUENT_ACCESS"
  deletion_protection_enabled = true
  skip_destroy                = true
  tags                        = local.tags
}

resource "aws_cloudwatch_log_group" "it_delivery" {
  name              = local.name # needed
  log_group_class   = "DELIVERY" # needed
  retention_in_days = 14
}
