resource "aws_cloudtrail" "plain" {
  name           = "plain"
  s3_bucket_name = "example-trail"
}

resource "aws_cloudtrail" "audit" {
  name                          = "audit"
  s3_bucket_name                = "example-trail"
  s3_key_prefix                 = "audit"
  enable_logging                = false
  include_global_service_events = true
  is_multi_region_trail         = true
  is_organization_trail         = true
  enable_log_file_validation    = true
  kms_key_id                    = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  sns_topic_name                = "audit"
  cloud_watch_logs_group_arn    = "arn:aws:logs:us-east-1:111122223333:log-group:audit:*"
  cloud_watch_logs_role_arn     = "arn:aws:iam::111122223333:role/service"
  insight_selector {
    insight_type = "ApiCallRateInsight"
  }
  event_selector {
    exclude_management_event_sources = ["kms.amazonaws.com"]
  }
  event_selector {
    read_write_type           = "WriteOnly"
    include_management_events = false
    data_resource {
      type   = "AWS::S3::Object"
      values = ["arn:aws:s3:::example-data/"]
    }
  }
  tags = { team = "platform" }
}

resource "aws_cloudtrail" "data" {
  name           = "data"
  s3_bucket_name = "example-trail"
  advanced_event_selector {
    name = "Objects"
    field_selector {
      field  = "eventCategory"
      equals = ["Data"]
    }
    field_selector {
      field  = "resources.type"
      equals = ["AWS::S3::Object"]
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
