resource "aws_db_event_subscription" "it" {
  name             = local.name
  sns_topic        = "arn:aws:sns:us-east-1:123456789012:alerts"
  enabled          = false
  event_categories = ["failover", "failure"]
  source_type      = "db-instance"
  source_ids       = ["orders", "ledger"]
  tags             = local.tags
}
