resource "aws_sqs_queue" "jobs" {}

resource "time_sleep" "settle" {
  create_duration  = "1.5m"
  destroy_duration = "500ms"
  triggers         = { round = 2, queue = aws_sqs_queue.jobs.arn }
}

output "queue" { value = time_sleep.settle.triggers["queue"] }
