resource "aws_sqs_queue" "work" {
  name                      = "Work"
  delay_seconds             = 0
  deduplication_scope       = "queue"
  receive_wait_time_seconds = 5
}

resource "aws_sqs_queue" "given" { name = "built-in" }

resource "aws_sqs_queue" "after" {
  name       = "after"
  depends_on = [aws_sqs_queue.given]
}

output "name" { value = aws_sqs_queue.work.name }
output "arn" { value = aws_sqs_queue.work.arn }
output "again" { value = "${aws_sqs_queue.work.arn}/x" }
output "adopted" { value = aws_sqs_queue.given.arn }
