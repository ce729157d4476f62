resource "aws_s3_bucket_notification" "it" {
  bucket      = aws_s3_bucket.main.id
  eventbridge = true
  queue { # needed
    queue_arn     = aws_sqs_queue.main.arn
    events        = ["s3:ObjectCreated:*"]
    filter_prefix = "incoming/"
    filter_suffix = ".csv"
  }
  topic {
    topic_arn = aws_sns_topic.main.arn
    events    = ["s3:ObjectRemoved:*"]
  }
  lambda_function {
    lambda_function_arn = "arn:aws:lambda:us-east-1:123456789012:function:resize"
    events              = ["s3:ObjectRestore:Completed"]
  }
}
