locals {
  queue_arn = "arn:aws:sqs:us-east-1:123456789012:jobs"
}

resource "aws_sqs_queue_redrive_allow_policy" "it" {
  queue_url            = aws_sqs_queue.main.id
  redrive_allow_policy = jsonencode({ redrivePermission = "byQueue", sourceQueueArns = [local.queue_arn] })
}
