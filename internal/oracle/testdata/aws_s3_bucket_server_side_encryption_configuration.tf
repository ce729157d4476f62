resource "aws_s3_bucket_server_side_encryption_configuration" "it" {
  bucket = aws_s3_bucket.main.id
  rule {
    bucket_key_enabled       = true
    blocked_encryption_types = ["SSE-C"]
    apply_server_side_encryption_by_default { # needed
      sse_algorithm     = "aws:kms"
      kms_master_key_id = local.key_arn
    }
  }
}
