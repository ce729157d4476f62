resource "aws_sqs_queue" "orders" {
  name = "orders"
}

moved {
  from = aws_sqs_queue.jobs
  to   = aws_sqs_queue.orders
}
