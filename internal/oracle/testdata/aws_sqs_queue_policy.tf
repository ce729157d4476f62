resource "aws_sqs_queue_policy" "it" {
  queue_url = aws_sqs_queue.main.id
  policy    = local.policy
}
