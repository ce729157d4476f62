resource "aws_s3_object" "note" {
  bucket  = "site"
  key     = "note"
  content = "first"
}
