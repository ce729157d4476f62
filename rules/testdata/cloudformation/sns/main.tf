locals {
  role = "arn:aws:iam::111122223333:role/service"
}

resource "aws_sns_topic" "alerts" {
  name                                     = "alerts"
  display_name                             = "Alerts"
  kms_master_key_id                        = "alias/aws/sns"
  signature_version                        = 2
  tracing_config                           = "Active"
  policy                                   = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "sns:Publish", Resource = "*" }] })
  application_success_feedback_role_arn    = local.role
  application_success_feedback_sample_rate = 50
  application_failure_feedback_role_arn    = local.role
  firehose_success_feedback_role_arn       = local.role
  firehose_success_feedback_sample_rate    = 50
  firehose_failure_feedback_role_arn       = local.role
  http_success_feedback_role_arn           = local.role
  http_success_feedback_sample_rate        = 50
  http_failure_feedback_role_arn           = local.role
  lambda_success_feedback_role_arn         = local.role
  lambda_success_feedback_sample_rate      = 50
  lambda_failure_feedback_role_arn         = local.role
  sqs_success_feedback_role_arn            = local.role
  sqs_success_feedback_sample_rate         = 50
  sqs_failure_feedback_role_arn            = local.role
  tags                                     = { team = "platform" }
}

resource "aws_sns_topic" "ordered" {
  fifo_topic                  = true
  content_based_deduplication = true
  fifo_throughput_scope       = "MessageGroup"
  archive_policy              = jsonencode({ MessageRetentionPeriod = 30 })
}

resource "aws_sns_topic" "events" {
  name_prefix                   = "events-"
  sqs_failure_feedback_role_arn = local.role
}

resource "aws_sns_topic" "plain" {
}

resource "aws_sns_topic_policy" "plain" {
  arn    = aws_sns_topic.plain.arn
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "sns:Publish", Resource = aws_sns_topic.plain.arn }] })
}

resource "aws_sns_topic_data_protection_policy" "plain" {
  arn    = aws_sns_topic.plain.arn
  policy = jsonencode({ Name = "cards", Version = "2021-06-01", Statement = [{ DataDirection = "Inbound", Principal = ["*"], DataIdentifier = ["arn:aws:dataprotection::aws:data-identifier/CreditCardNumber"], Operation = { Deny = {} } }] })
}

resource "aws_sns_topic_subscription" "hook" {
  topic_arn              = aws_sns_topic.alerts.arn
  protocol               = "https"
  endpoint               = "https://example.com/hook"
  endpoint_auto_confirms = true
  raw_message_delivery   = true
  filter_policy          = jsonencode({ level = ["high"] })
  filter_policy_scope    = "MessageBody"
  delivery_policy        = jsonencode({ healthyRetryPolicy = { numRetries = 5 } })
  redrive_policy         = jsonencode({ deadLetterTargetArn = "arn:aws:sqs:us-east-1:111122223333:dead" })
}

resource "aws_sns_topic_subscription" "replay" {
  topic_arn     = aws_sns_topic.ordered.id
  protocol      = "sqs"
  endpoint      = "arn:aws:sqs:us-east-1:111122223333:replay.fifo"
  replay_policy = jsonencode({ PointType = "Timestamp", StartingPoint = "2026-01-01T00:00:00Z" })
}

resource "aws_sns_topic_subscription" "archive" {
  topic_arn             = aws_sns_topic.events.arn
  protocol              = "firehose"
  endpoint              = "arn:aws:firehose:us-east-1:111122223333:deliverystream/archive"
  subscription_role_arn = local.role
}

output "plain" {
  value = "${aws_sns_topic.plain.name} ${aws_sns_topic_policy.plain.owner} ${aws_sns_topic_subscription.hook.arn}"
}
