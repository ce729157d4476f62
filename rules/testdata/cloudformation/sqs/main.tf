resource "aws_sqs_queue" "dead" {
  name                    = "orders-dead"
  fifo_queue              = false
  sqs_managed_sse_enabled = false
}

resource "aws_sqs_queue" "orders" {
  name                              = "orders"
  delay_seconds                     = 5
  max_message_size                  = 2048
  message_retention_seconds         = 86400
  receive_wait_time_seconds         = 20
  visibility_timeout_seconds        = 120
  kms_master_key_id                 = "alias/aws/sqs"
  kms_data_key_reuse_period_seconds = 600
  redrive_policy                    = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dead.arn, maxReceiveCount = 5 })
  redrive_allow_policy              = jsonencode({ redrivePermission = "denyAll" })
  policy                            = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "sqs:SendMessage", Resource = "*" }] })
  tags                              = { team = "platform" }
}

resource "aws_sqs_queue" "ordered" {
  name_prefix                 = "ordered-"
  fifo_queue                  = true
  content_based_deduplication = true
  deduplication_scope         = "messageGroup"
  fifo_throughput_limit       = "perMessageGroupId"
}

resource "aws_sqs_queue" "plain" {
}

resource "aws_sqs_queue_policy" "plain" {
  queue_url = aws_sqs_queue.plain.id
  policy    = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "sqs:SendMessage", Resource = aws_sqs_queue.plain.arn }] })
}

resource "aws_sqs_queue_redrive_policy" "plain" {
  queue_url      = aws_sqs_queue.plain.url
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dead.arn, maxReceiveCount = 3 })
}

resource "aws_sqs_queue_redrive_allow_policy" "dead" {
  queue_url            = aws_sqs_queue.dead.id
  redrive_allow_policy = jsonencode({ redrivePermission = "byQueue", sourceQueueArns = [aws_sqs_queue.orders.arn] })
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

resource "aws_sqs_queue" "jobs_dead" {
  name = "jobs-dead"
}

resource "aws_sqs_queue_redrive_policy" "jobs" {
  queue_url      = aws_sqs_queue.jobs.url
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.jobs_dead.arn, maxReceiveCount = 3 })
}

resource "aws_sqs_queue_redrive_allow_policy" "jobs_dead" {
  queue_url            = aws_sqs_queue.jobs_dead.url
  redrive_allow_policy = jsonencode({ redrivePermission = "byQueue", sourceQueueArns = [aws_sqs_queue.jobs.arn] })
}

resource "aws_sqs_queue_redrive_allow_policy" "plain" {
  queue_url            = aws_sqs_queue.plain.url
  redrive_allow_policy = jsonencode({ redrivePermission = "denyAll" })
}

output "plain" {
  value = "${aws_sqs_queue.plain.name} ${aws_sqs_queue.plain.visibility_timeout_seconds}"
}
