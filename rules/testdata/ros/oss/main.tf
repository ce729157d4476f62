resource "alicloud_oss_bucket" "full" {
  bucket            = "example-site"
  acl               = "public-read"
  storage_class     = "IA"
  redundancy_type   = "ZRS"
  force_destroy     = true
  resource_group_id = "rg-1"
  tags              = { env = "prod" }
  policy            = jsonencode({ Version = "1", Statement = [{ Effect = "Allow", Action = ["oss:GetObject"], Principal = ["*"], Resource = ["acs:oss:*:*:example-site/*"] }] })
  cors_rule {
    allowed_headers = ["*"]
    allowed_methods = ["GET"]
    allowed_origins = ["https://example.com"]
    expose_headers  = ["ETag"]
    max_age_seconds = 60
  }
  website {
    index_document = "index.html"
    error_document = "error.html"
  }
  logging {
    target_bucket = alicloud_oss_bucket.least.id
    target_prefix = "site/"
  }
  referer_config {
    allow_empty = true
    referers    = ["https://example.com"]
  }
  server_side_encryption_rule {
    sse_algorithm     = "KMS"
    kms_master_key_id = "key-1"
  }
  versioning {
    status = "Enabled"
  }
  lifecycle_rule {
    id      = "age"
    prefix  = "logs/"
    enabled = true
    expiration {
      days = 365
    }
    abort_multipart_upload {
      days = 7
    }
    transitions {
      days                     = 60
      storage_class            = "Archive"
      is_access_time           = false
      return_to_std_when_visit = false
    }
    filter {
      not {
        prefix = "logs/keep/"
      }
    }
  }
  lifecycle_rule {
    enabled = false
    expiration {
      created_before_date = "2020-01-01"
    }
    abort_multipart_upload {
      created_before_date = "2020-01-01"
    }
    transitions {
      created_before_date = "2021-01-01"
      storage_class       = "Archive"
    }
  }
  lifecycle_rule {
    prefix  = "tmp/"
    enabled = true
    expiration {
      expired_object_delete_marker = true
    }
  }
}

resource "alicloud_oss_bucket" "tagged" {
  bucket = "example-tagged"
  lifecycle_rule {
    enabled = true
    tags    = { temporary = "yes" }
    expiration {
      days = 1
    }
  }
}

# The provider sends no zero and no logging, and the rule stays on.
resource "alicloud_oss_bucket" "zeros" {
  bucket = "example-zeros"
  logging {
    target_bucket = ""
    target_prefix = "log/"
  }
  lifecycle_rule {
    enabled = true
    expiration {
      days                         = 0
      expired_object_delete_marker = true
    }
    abort_multipart_upload {
      days                = 0
      created_before_date = "2020-01-01"
    }
    transitions {
      days                     = 0
      created_before_date      = "2021-01-01"
      storage_class            = "Archive"
      return_to_std_when_visit = true
    }
    transitions {
      days           = 30
      storage_class  = "IA"
      is_access_time = true
    }
    filter {
      object_size_greater_than = 0
      object_size_less_than    = 0
    }
  }
}

resource "alicloud_oss_bucket" "least" {
  force_destroy = false
}

resource "alicloud_oss_bucket" "parts" {
  bucket = "example-parts"
}

resource "alicloud_oss_bucket_acl" "parts" {
  bucket = alicloud_oss_bucket.parts.bucket
  acl    = "public-read"
}

resource "alicloud_oss_bucket_policy" "parts" {
  bucket = alicloud_oss_bucket.parts.id
  policy = jsonencode({ Version = "1", Statement = [{ Effect = "Deny", Action = ["oss:DeleteObject"], Principal = ["*"], Resource = ["acs:oss:*:*:${alicloud_oss_bucket.parts.id}/*"] }] })
}

resource "alicloud_oss_bucket_versioning" "parts" {
  bucket = "example-parts"
  status = "Enabled"
}

resource "alicloud_oss_bucket_server_side_encryption" "parts" {
  bucket            = alicloud_oss_bucket.parts.bucket
  sse_algorithm     = "KMS"
  kms_master_key_id = "key-1"
}

resource "alicloud_oss_bucket_cors" "parts" {
  bucket        = alicloud_oss_bucket.parts.bucket
  response_vary = true
  cors_rule {
    allowed_headers = ["*"]
    allowed_methods = ["GET"]
    allowed_origins = ["https://example.com"]
    expose_header   = ["ETag"]
    max_age_seconds = 60
  }
}

resource "alicloud_oss_bucket_logging" "parts" {
  bucket        = alicloud_oss_bucket.parts.bucket
  target_bucket = alicloud_oss_bucket.least.bucket
  target_prefix = "parts/"
  logging_role  = "logging"
}

resource "alicloud_oss_bucket_public_access_block" "least" {
  bucket              = alicloud_oss_bucket.least.bucket
  block_public_access = true
}

output "oss_bucket_full_extranet_endpoint" { value = alicloud_oss_bucket.full.extranet_endpoint }
