resource "aws_sqs_queue" "jobs" {
  name          = "tasks"
  delay_seconds = 5
}

output "url" { value = aws_sqs_queue.jobs.url }
