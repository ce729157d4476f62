resource "aws_s3_bucket_ownership_controls" "it" {
  bucket = aws_s3_bucket.main.id
  rule {
    object_ownership = "BucketOwnerPreferred"
  }
}
