resource "aws_s3_bucket_cors_configuration" "it" {
  bucket = aws_s3_bucket.main.id
  cors_rule {
    id              = "browsers"
    allowed_headers = ["Authorization"]
    allowed_methods = ["GET", "PUT"]
    allowed_origins = ["https://example.com"]
    expose_headers  = ["ETag"]
    max_age_seconds = 600
  }
}
