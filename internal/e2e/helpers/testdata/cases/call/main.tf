resource "aws_sqs_queue" "jobs" {
  name          = "jobs"
  delay_seconds = 5
}

output "url" { value = aws_sqs_queue.jobs.url }
