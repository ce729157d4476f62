resource "aws_sns_topic" "it" {
  name                                     = local.name
  display_name                             = "Alerts"
  kms_master_key_id                        = "alias/alerts"
  signature_version                        = 2
  tracing_config                           = "Active"
  policy                                   = local.policy
  application_success_feedback_role_arn    = "${local.role_arn}-1"
  application_success_feedback_sample_rate = 11
  application_failure_feedback_role_arn    = "${local.role_arn}-2"
  firehose_success_feedback_role_arn       = "${local.role_arn}-3"
  firehose_success_feedback_sample_rate    = 22
  firehose_failure_feedback_role_arn       = "${local.role_arn}-4"
  http_success_feedback_role_arn           = "${local.role_arn}-5"
  http_success_feedback_sample_rate        = 33
  http_failure_feedback_role_arn           = "${local.role_arn}-6"
  lambda_success_feedback_role_arn         = "${local.role_arn}-7"
  lambda_success_feedback_sample_rate      = 44
  lambda_failure_feedback_role_arn         = "${local.role_arn}-8"
  sqs_success_feedback_role_arn            = "${local.role_arn}-9"
  sqs_success_feedback_sample_rate         = 55
  sqs_failure_feedback_role_arn            = "${local.role_arn}-10"
  tags                                     = local.tags
}

resource "aws_sns_topic" "it_fifo" {
  name                        = "${local.name}.fifo" # needed
  fifo_topic                  = true                 # needed
  content_based_deduplication = true
  fifo_throughput_scope       = "MessageGroup"
  archive_policy              = jsonencode({ MessageRetentionPeriod = 30 })
}

# Roles with no sample rate.
resource "aws_sns_topic" "it_no_rate" {
  name                                  = local.name            # needed
  application_success_feedback_role_arn = "${local.role_arn}-1" # needed
  firehose_success_feedback_role_arn    = "${local.role_arn}-3" # needed
  http_success_feedback_role_arn        = "${local.role_arn}-5" # needed
  lambda_success_feedback_role_arn      = "${local.role_arn}-7" # needed
  sqs_success_feedback_role_arn         = "${local.role_arn}-9" # needed
}
