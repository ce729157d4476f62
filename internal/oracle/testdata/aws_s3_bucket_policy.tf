resource "aws_s3_bucket_policy" "it" {
  bucket = aws_s3_bucket.main.id
  policy = local.policy
}
