variable "text" { default = "one" }

resource "aws_s3_bucket" "site" { bucket = "site" }

resource "aws_s3_object" "note" {
  bucket  = aws_s3_bucket.site.id
  key     = "note"
  content = var.text
}

output "version" { value = aws_s3_object.note.version_id }
