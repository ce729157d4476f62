locals {
  logs_arn = "arn:aws:logs:us-east-1:123456789012:log-group:audit"
}

# The emulator fails when logging starts, and the selectors are sent after that.
resource "aws_cloudtrail" "it" {
  name                          = local.name
  s3_bucket_name                = aws_s3_bucket.main.bucket
  s3_key_prefix                 = "audit"
  enable_logging                = false # needed
  include_global_service_events = true
  is_multi_region_trail         = true
  is_organization_trail         = true
  enable_log_file_validation    = true
  kms_key_id                    = local.key_arn
  sns_topic_name                = aws_sns_topic.main.name
  cloud_watch_logs_group_arn    = "${local.logs_arn}:*"
  cloud_watch_logs_role_arn     = local.role_arn
  tags                          = local.tags
  insight_selector {
    insight_type = "ApiCallRateInsight"
  }
  event_selector { # needed
    read_write_type                  = "WriteOnly"
    include_management_events        = true
    exclude_management_event_sources = ["kms.amazonaws.com"]
    data_resource {
      type   = "AWS::S3::Object"
      values = ["arn:aws:s3:::lake/"]
    }
  }
}

resource "aws_cloudtrail" "it_logging" {
  name           = local.name
  s3_bucket_name = aws_s3_bucket.main.bucket
}

resource "aws_cloudtrail" "it_advanced" {
  name           = local.name
  s3_bucket_name = aws_s3_bucket.main.bucket
  enable_logging = false # needed
  advanced_event_selector {
    name = "Objects"
    field_selector {
      field  = "eventCategory"
      equals = ["Data"]
    }
    field_selector {
      field           = "eventName"
      not_equals      = ["GetObject"]
      starts_with     = ["Put"]
      not_starts_with = ["List"]
      ends_with       = ["Object"]
      not_ends_with   = ["Acl"]
    }
  }
}
