resource "aws_sqs_queue" "it" {
  name                              = local.name
  delay_seconds                     = 15
  max_message_size                  = 2048
  message_retention_seconds         = 86400
  receive_wait_time_seconds         = 12
  visibility_timeout_seconds        = 120
  kms_master_key_id                 = "alias/jobs"
  kms_data_key_reuse_period_seconds = 600
  redrive_policy                    = jsonencode({ deadLetterTargetArn = aws_sqs_queue.main.arn, maxReceiveCount = 5 })
  policy                            = local.policy
  tags                              = local.tags
}

resource "aws_sqs_queue" "it_fifo" {
  name                        = "${local.name}.fifo" # needed
  fifo_queue                  = true                 # needed
  content_based_deduplication = true
  deduplication_scope         = "messageGroup"
  fifo_throughput_limit       = "perMessageGroupId"
  sqs_managed_sse_enabled     = true
  redrive_allow_policy        = jsonencode({ redrivePermission = "denyAll" })
}

# The period applies only to a key.
resource "aws_sqs_queue" "it_no_key" {
  name                              = local.name # needed
  kms_data_key_reuse_period_seconds = 300
}
