resource "aws_budgets_budget" "monthly" {
  name              = "monthly"
  budget_type       = "COST"
  time_unit         = "MONTHLY"
  limit_amount      = "100"
  limit_unit        = "USD"
  time_period_start = "2030-01-01_00:00"
  cost_types {
    include_credit             = false
    include_discount           = false
    include_other_subscription = false
    include_recurring          = false
    include_refund             = false
    include_subscription       = false
    include_support            = false
    include_tax                = false
    include_upfront            = false
    use_amortized              = false
    use_blended                = false
  }
  cost_filter {
    name   = "Region"
    values = ["us-east-1"]
  }
  notification {
    comparison_operator        = "GREATER_THAN"
    notification_type          = "ACTUAL"
    threshold                  = 80
    threshold_type             = "PERCENTAGE"
    subscriber_email_addresses = ["ops@example.com"]
    subscriber_sns_topic_arns  = ["arn:aws:sns:us-east-1:111122223333:costs"]
  }
  tags = { team = "web" }
}

resource "aws_ce_cost_category" "stage" {
  name          = "stage"
  rule_version  = "CostCategoryExpression.v1"
  default_value = "other"
  rule {
    value = "live"
    rule {
      dimension {
        key    = "LINKED_ACCOUNT"
        values = ["111122223333"]
      }
    }
  }
  rule {
    value = "test"
    rule {
      or {
        tags {
          key    = "stage"
          values = ["test"]
        }
      }
      or {
        tags {
          key    = "env"
          values = ["test"]
        }
      }
    }
  }
  tags = { team = "web" }
}

resource "aws_cur_report_definition" "daily" {
  report_name                = "daily"
  time_unit                  = "DAILY"
  format                     = "textORcsv"
  compression                = "GZIP"
  additional_schema_elements = ["RESOURCES"]
  additional_artifacts       = ["REDSHIFT"]
  s3_bucket                  = "costs"
  s3_prefix                  = "daily"
  s3_region                  = "us-east-1"
  refresh_closed_reports     = false
  report_versioning          = "CREATE_NEW_REPORT"
  tags                       = { team = "web" }
}
