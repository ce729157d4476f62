resource "aws_wafv2_web_acl_logging_configuration" "it" {
  resource_arn            = "arn:aws:wafv2:us-east-1:123456789012:regional/webacl/${local.name}/1"
  log_destination_configs = ["arn:aws:s3:::aws-waf-logs-shop"]
  redacted_fields {
    method {}
  }
  redacted_fields {
    single_header {
      name = "cookie"
    }
  }
  logging_filter {
    default_behavior = "DROP"
    filter {
      behavior    = "KEEP"
      requirement = "MEETS_ANY"
      condition {
        action_condition {
          action = "BLOCK"
        }
      }
      condition {
        label_name_condition {
          label_name = "shop:robot"
        }
      }
    }
  }
}
