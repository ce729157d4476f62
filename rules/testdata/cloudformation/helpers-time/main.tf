resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

resource "time_sleep" "settle" {
  create_duration  = "1.5m"
  destroy_duration = "500ms"
  triggers         = { queue = aws_sqs_queue.jobs.arn }
}
