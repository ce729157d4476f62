locals {
  dead_arn     = "arn:aws:sqs:us-east-1:123456789012:dead"
  firehose_arn = "arn:aws:firehose:us-east-1:123456789012:deliverystream/archive"
  queue_arn    = "arn:aws:sqs:us-east-1:123456789012:jobs"
}

resource "aws_sns_topic_subscription" "it" {
  topic_arn            = aws_sns_topic.main.arn
  protocol             = "sqs"
  endpoint             = local.queue_arn
  raw_message_delivery = true
  filter_policy        = jsonencode({ level = ["high"] })
  filter_policy_scope  = "MessageBody"
  delivery_policy      = jsonencode({ healthyRetryPolicy = { numRetries = 5 } })
  redrive_policy       = jsonencode({ deadLetterTargetArn = local.dead_arn })
}

resource "aws_sns_topic_subscription" "it_firehose" {
  topic_arn             = aws_sns_topic.main.arn
  protocol              = "firehose"
  endpoint              = local.firehose_arn
  subscription_role_arn = local.role_arn # needed
  replay_policy         = jsonencode({ PointType = "Timestamp", StartingPoint = "2026-01-01T00:00:00Z" })
}
