resource "aws_s3_bucket" "it" {
  bucket              = local.name
  force_destroy       = true
  object_lock_enabled = true
  tags                = local.tags
}

resource "aws_s3_bucket" "it_inline" {
  bucket              = local.name # needed
  acceleration_status = "Enabled"
  acl                 = "log-delivery-write"
  policy              = local.policy
  cors_rule { # needed
    allowed_headers = ["Authorization"]
    allowed_methods = ["GET"]
    allowed_origins = ["https://example.com"]
    expose_headers  = ["ETag"]
    max_age_seconds = 600
  }
  versioning {
    enabled = true
  }
  website {
    index_document = "index.html"
    error_document = "sorry.html"
    routing_rules  = jsonencode([{ Condition = { KeyPrefixEquals = "old/" }, Redirect = { ReplaceKeyPrefixWith = "new/" } }])
  }
  server_side_encryption_configuration {
    rule {
      bucket_key_enabled = true
      apply_server_side_encryption_by_default {
        sse_algorithm     = "aws:kms"
        kms_master_key_id = local.key_arn
      }
    }
  }
  lifecycle_rule {
    id                                     = "age-out"
    enabled                                = true
    prefix                                 = "logs/"
    abort_incomplete_multipart_upload_days = 6
    expiration {
      days = 400
    }
    transition {
      days          = 45
      storage_class = "STANDARD_IA"
    }
    noncurrent_version_expiration {
      days = 200
    }
    noncurrent_version_transition {
      days          = 70
      storage_class = "GLACIER"
    }
  }
}

resource "aws_s3_bucket" "it_replicated" {
  bucket = local.name # needed
  versioning { # needed
    enabled = true # needed
  }
  replication_configuration { # needed
    role = local.role_arn
    rules {
      id                               = "copy"
      status                           = "Enabled"
      priority                         = 4
      delete_marker_replication_status = "Enabled"
      filter {
        prefix = "live/"
      }
      destination {
        bucket        = "arn:aws:s3:::copies"
        storage_class = "STANDARD_IA"
      }
    }
  }
}

resource "aws_s3_bucket" "it_rest" {
  bucket = local.name # needed
  logging {
    target_bucket = local.name
    target_prefix = "access/"
  }
  website {
    redirect_all_requests_to = "https://www.example.com"
  }
}

resource "aws_s3_bucket" "it_locked" {
  bucket = local.name # needed
  object_lock_configuration { # needed
    object_lock_enabled = "Enabled" # needed
    rule {
      default_retention {
        mode = "GOVERNANCE"
        days = 45 # needed
      }
    }
  }
}

# A time that the seed does not spell out would be masked in the recording.
resource "aws_s3_bucket" "it_expiring" {
  bucket = local.name # needed
  lifecycle_rule { # needed
    id      = "by-age" # needed
    enabled = true
    tags    = { Stage = "trial" }
    expiration { # needed
      days                         = 400 # needed
      expired_object_delete_marker = true
    }
  }
  lifecycle_rule {
    id      = "by-date"
    enabled = false
    expiration {
      date = substr("2040-01-01T00:00:00", 0, 10)
      days = 300 # needed
    }
    transition {
      date          = substr("2035-01-01T00:00:00", 0, 10)
      storage_class = "GLACIER"
    }
  }
}
