resource "aws_s3_bucket_acl" "it" {
  bucket = aws_s3_bucket.main.id
  acl    = "log-delivery-write" # needed
}
