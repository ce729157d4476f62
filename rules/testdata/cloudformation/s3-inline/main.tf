resource "aws_s3_bucket" "site" {
  bucket              = "shop-site"
  acl                 = "private"
  acceleration_status = "Enabled"
  request_payer       = "BucketOwner"
  policy              = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3:GetObject", Resource = "arn:aws:s3:::shop-site/*" }] })
  versioning {
    enabled    = true
    mfa_delete = false
  }
  logging {
    target_bucket = "shop-logs"
    target_prefix = "site/"
  }
  cors_rule {
    allowed_headers = ["*"]
    allowed_methods = ["GET"]
    allowed_origins = ["*"]
    expose_headers  = ["ETag"]
    max_age_seconds = 60
  }
  website {
    index_document = "index.html"
    error_document = "404.html"
    routing_rules  = jsonencode([{ Condition = { KeyPrefixEquals = "docs/" }, Redirect = { ReplaceKeyPrefixWith = "documents/" } }])
  }
  server_side_encryption_configuration {
    rule {
      bucket_key_enabled = true
      apply_server_side_encryption_by_default {
        sse_algorithm     = "aws:kms"
        kms_master_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      }
    }
  }
  object_lock_configuration {
    object_lock_enabled = "Enabled"
    rule {
      default_retention {
        mode = "GOVERNANCE"
        days = 1
      }
    }
  }
  lifecycle_rule {
    id      = "logs"
    enabled = true
    prefix  = "log/"
    tags    = { Team = "data" }
    expiration { days = 90 }
    transition {
      days          = 30
      storage_class = "STANDARD_IA"
    }
    noncurrent_version_expiration { days = 60 }
    noncurrent_version_transition {
      days          = 30
      storage_class = "GLACIER"
    }
  }
  lifecycle_rule {
    enabled = false
    expiration { date = "2031-01-01" }
    transition {
      date          = "2030-01-01"
      storage_class = "GLACIER"
    }
  }
  lifecycle_rule {
    enabled                                = true
    abort_incomplete_multipart_upload_days = 7
    expiration { expired_object_delete_marker = true }
  }
  replication_configuration {
    role = "arn:aws:iam::111122223333:role/service"
    rules {
      id       = "tagged"
      status   = "Enabled"
      priority = 1
      filter {
        prefix = "a/"
        tags   = { Team = "data" }
      }
      source_selection_criteria {
        sse_kms_encrypted_objects { enabled = true }
      }
      destination {
        bucket             = "arn:aws:s3:::copy"
        storage_class      = "STANDARD"
        account_id         = "444455556666"
        replica_kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
        access_control_translation { owner = "Destination" }
        metrics {
          status  = "Enabled"
          minutes = 15
        }
        replication_time {
          status  = "Enabled"
          minutes = 15
        }
      }
    }
    rules {
      status                           = "Enabled"
      delete_marker_replication_status = "Enabled"
      filter {}
      destination { bucket = "arn:aws:s3:::copy" }
    }
  }
}

resource "aws_s3_bucket" "apex" {
  website { redirect_all_requests_to = "https://www.example.com" }
  versioning { enabled = false }
}

resource "aws_s3_bucket" "archive" {
  versioning { enabled = true }
  object_lock_configuration {
    rule {
      default_retention {
        mode  = "COMPLIANCE"
        years = 7
      }
    }
  }
  replication_configuration {
    role = "arn:aws:iam::111122223333:role/service"
    rules {
      status = "Enabled"
      prefix = "a/"
      destination { bucket = "arn:aws:s3:::copy" }
    }
  }
}

output "site" { value = aws_s3_bucket.site.website_endpoint }
