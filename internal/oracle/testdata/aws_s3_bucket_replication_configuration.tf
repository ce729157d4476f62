resource "aws_s3_bucket_replication_configuration" "it" {
  bucket = aws_s3_bucket.main.id
  role   = local.role_arn
  rule {
    id       = "copy"
    status   = "Enabled"
    priority = 4
    filter {
      and {
        prefix = "live/"
        tags   = { Stage = "live" }
      }
    }
    delete_marker_replication {
      status = "Disabled"
    }
    source_selection_criteria {
      replica_modifications {
        status = "Enabled"
      }
      sse_kms_encrypted_objects {
        status = "Enabled"
      }
    }
    destination {
      bucket        = "arn:aws:s3:::copies"
      account       = "210987654321"
      storage_class = "STANDARD_IA"
      access_control_translation {
        owner = "Destination"
      }
      encryption_configuration {
        replica_kms_key_id = local.key_arn
      }
      metrics {
        status = "Enabled"
        event_threshold {
          minutes = 15
        }
      }
      replication_time {
        status = "Enabled"
        time {
          minutes = 15
        }
      }
    }
  }
}

resource "aws_s3_bucket_replication_configuration" "it_prefix" {
  bucket = aws_s3_bucket.main.id
  role   = local.role_arn
  rule {
    status   = "Enabled"
    prefix   = "live/"
    priority = 4
    destination {
      bucket = "arn:aws:s3:::copies"
    }
  }
}
