# A filter takes one condition, so the sizes stay null beside another.
resource "aws_s3_bucket_lifecycle_configuration" "it" {
  bucket                                 = aws_s3_bucket.main.id
  transition_default_minimum_object_size = "varies_by_storage_class"
  rule { # needed
    id     = "age-out"
    status = "Enabled"
    filter { # needed
      object_size_greater_than = null # needed
      object_size_less_than    = null # needed
      and {
        prefix                   = "logs/"
        object_size_greater_than = 1024
        object_size_less_than    = 65536
        tags                     = { Stage = "trial" }
      }
    }
    expiration { # needed
      days = 400
    }
    transition {
      days          = 45
      storage_class = "GLACIER_IR"
    }
    noncurrent_version_expiration {
      noncurrent_days           = 200
      newer_noncurrent_versions = 5
    }
    noncurrent_version_transition {
      noncurrent_days           = 70
      newer_noncurrent_versions = 3
      storage_class             = "GLACIER"
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "it_dates" {
  bucket = aws_s3_bucket.main.id
  rule { # needed
    id     = "retire"
    status = "Disabled"
    filter { # needed
      object_size_greater_than = null # needed
      object_size_less_than    = null # needed
      tag { # needed
        key   = "Stage"
        value = "trial"
      }
    }
    expiration { # needed
      date = "2040-01-01T00:00:00Z" # needed
    }
    transition {
      date          = "2035-01-01T00:00:00Z"
      storage_class = "GLACIER"
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "it_tidy" {
  bucket = aws_s3_bucket.main.id
  rule { # needed
    id     = "tidy"
    status = "Enabled"
    filter { # needed
      object_size_greater_than = null # needed
      object_size_less_than    = null # needed
      prefix                   = "uploads/"
    }
    abort_incomplete_multipart_upload { # needed
      days_after_initiation = 6 # needed
    }
    expiration {
      expired_object_delete_marker = true
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "it_large" {
  bucket = aws_s3_bucket.main.id
  rule { # needed
    id     = "large"
    status = "Enabled"
    filter { # needed
      object_size_greater_than = 4096 # needed
      object_size_less_than    = null # needed
    }
    transition { # needed
      storage_class = "GLACIER"
    }
  }
}
