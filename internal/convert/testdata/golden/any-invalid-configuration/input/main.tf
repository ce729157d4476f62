resource "aws_sns_topic" "news" {
  name = "news"
}

resource "aws_sns_topic" "news" {
  name = "other"
}

resorce "aws_sqs_queue" "jobs" {
  name = "jobs"
}
