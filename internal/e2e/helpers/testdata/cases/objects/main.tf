resource "aws_s3_bucket" "site" { bucket = "site" }

locals {
  types = { html = "text/html", css = "text/css" }
}

resource "aws_s3_object" "page" {
  for_each     = fileset("${path.module}/site", "**")
  bucket       = aws_s3_bucket.site.id
  key          = each.value
  source       = "${path.module}/site/${each.value}"
  etag         = filemd5("${path.module}/site/${each.value}")
  content_type = lookup(local.types, regex("[^.]+$", each.value), null)
}

resource "aws_s3_object" "settings" {
  bucket  = aws_s3_bucket.site.id
  key     = "/conf//設定 $${x}.json"
  content = jsonencode({ bucket = aws_s3_bucket.site.id, retries = 3 })
  tags    = { "a b" = "c+d=e" }
}

output "etag" { value = aws_s3_object.page["dot.png"].etag }
output "settings" { value = aws_s3_object.settings.arn }
