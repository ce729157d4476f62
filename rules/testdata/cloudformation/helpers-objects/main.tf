provider "aws" {
  default_tags {
    tags = { Owner = "web" }
  }
}

variable "token" {}

resource "aws_kms_key" "k" {}

resource "aws_s3_bucket" "site" {
  bucket_prefix = "site-"
  force_destroy = true
}

resource "aws_s3_bucket_server_side_encryption_configuration" "site" {
  bucket = aws_s3_bucket.site.id
  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = aws_kms_key.k.id
    }
  }
}

resource "aws_s3_object" "all" {
  bucket              = aws_s3_bucket.site.id
  key                 = "./docs//a$${b}.txt"
  source              = "hello.txt"
  acl                 = "bucket-owner-full-control"
  bucket_key_enabled  = true
  cache_control       = "max-age=60"
  checksum_algorithm  = "SHA256"
  content_disposition = "inline"
  content_encoding    = "identity"
  content_language    = "en"
  content_type        = "text/plain"
  kms_key_id          = aws_kms_key.k.arn
  metadata            = { author = "docs" }
  storage_class       = "STANDARD_IA"
  website_redirect    = "/new"
  tags                = { Kind = "page" }

  override_provider {
    default_tags {
      tags = {}
    }
  }
}

resource "aws_s3_object" "large" {
  bucket = aws_s3_bucket.site.id
  key    = "large.txt"
  source = "large.txt"
}

resource "aws_s3_object" "folder" {
  bucket = "elsewhere"
  key    = "uploads/"
}

resource "aws_ssm_parameter" "token" {
  name      = "/app/token"
  type      = "SecureString"
  value     = var.token
  key_id    = aws_kms_key.k.key_id
  overwrite = true
}

output "object" { value = aws_s3_object.all.id }
