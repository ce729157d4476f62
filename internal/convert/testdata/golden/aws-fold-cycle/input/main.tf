provider "aws" {
  region = "eu-west-1"
}

resource "aws_s3_bucket" "uploads" {}

resource "aws_sqs_queue" "events" {
  tags = { Source = aws_s3_bucket.uploads.arn }
}

resource "aws_s3_bucket_notification" "uploads" {
  bucket = aws_s3_bucket.uploads.id

  queue {
    queue_arn = aws_sqs_queue.events.arn
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_versioning" "uploads" {
  bucket = aws_s3_bucket.uploads.id

  versioning_configuration {
    status = "Enabled"
  }

  depends_on = [aws_sqs_queue.events]
}
