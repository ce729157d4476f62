resource "aws_s3_bucket_logging" "it" {
  bucket        = aws_s3_bucket.main.id
  target_bucket = "access-logs"
  target_prefix = "reports/"
  target_object_key_format {
    partitioned_prefix {
      partition_date_source = "EventTime"
    }
  }
}
