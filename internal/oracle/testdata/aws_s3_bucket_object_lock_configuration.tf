resource "aws_s3_bucket_object_lock_configuration" "it" {
  bucket = aws_s3_bucket.locked.id
  rule {
    default_retention {
      mode = "GOVERNANCE"
      days = 45 # needed
    }
  }
}

resource "aws_s3_bucket_object_lock_configuration" "it_years" {
  bucket = aws_s3_bucket.locked.id
  rule { # needed
    default_retention {
      mode  = "COMPLIANCE" # needed
      years = 7 # needed
    }
  }
}

resource "aws_s3_bucket" "locked" {
  bucket              = local.name
  object_lock_enabled = true
}
