provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "work" {
  count = 1

  delay_seconds = 5
}

output "queues" {
  value = aws_sqs_queue.work[*].arn
}
