resource "aws_s3_bucket" "site" { bucket = "site" }

resource "aws_s3_object" "page" {
  count   = 90
  bucket  = aws_s3_bucket.site.id
  key     = "${count.index % 2 == 0 ? "docs/page" : "news/item"}-${count.index}"
  content = "text"
}
