resource "aws_s3_bucket" "site" { bucket = "site" }

resource "aws_s3_bucket_object" "numbers" {
  bucket = aws_s3_bucket.site.id
  key    = "numbers"
  source = "large.txt"
}
