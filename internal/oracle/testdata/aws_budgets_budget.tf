locals {
  topic_arn = "arn:aws:sns:us-east-1:123456789012:ops"
}

resource "aws_budgets_budget" "it" {
  name              = local.name # needed
  budget_type       = "COST"
  time_unit         = "MONTHLY"
  limit_amount      = "100" # needed
  limit_unit        = "USD" # needed
  time_period_start = "2030-01-01_00:00"
  time_period_end   = "2032-02-29_12:30"
  tags              = local.tags
  cost_types { # needed
    include_credit = true
    use_amortized  = true
    use_blended    = true
  }
  cost_filter {
    name   = "Region"
    values = ["eu-north-1"]
  }
  notification {
    comparison_operator        = "GREATER_THAN"
    notification_type          = "ACTUAL"
    threshold                  = 80
    threshold_type             = "PERCENTAGE"
    subscriber_email_addresses = ["ops@example.com"]
    subscriber_sns_topic_arns  = [local.topic_arn]
  }
}
