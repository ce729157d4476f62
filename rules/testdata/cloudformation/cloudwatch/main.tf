locals {
  hose  = "arn:aws:firehose:us-east-1:111122223333:deliverystream/logs"
  role  = "arn:aws:iam::111122223333:role/app"
  topic = "arn:aws:sns:us-east-1:111122223333:ops"
}

resource "aws_cloudwatch_metric_alarm" "slow" {
  alarm_name                            = "slow"
  alarm_description                     = "Too slow"
  actions_enabled                       = false
  alarm_actions                         = [local.topic]
  ok_actions                            = [local.topic]
  insufficient_data_actions             = [local.topic]
  tags                                  = { Team = "web" }
  comparison_operator                   = "GreaterThanThreshold"
  evaluation_periods                    = 3
  datapoints_to_alarm                   = 2
  threshold                             = 900
  treat_missing_data                    = "notBreaching"
  evaluate_low_sample_count_percentiles = "ignore"
  namespace                             = "AWS/Lambda"
  metric_name                           = "Duration"
  period                                = 60
  dimensions                            = { FunctionName = "api" }
  extended_statistic                    = "p99"
  unit                                  = "Milliseconds"
}

resource "aws_cloudwatch_metric_alarm" "any" {
  alarm_name          = "any"
  comparison_operator = "GreaterThanThreshold"
  evaluation_periods  = 1
  namespace           = "AWS/Lambda"
  metric_name         = "Duration"
  period              = 60
  statistic           = "Sum"
}

resource "aws_cloudwatch_metric_alarm" "odd" {
  alarm_name          = "odd"
  comparison_operator = "GreaterThanUpperThreshold"
  evaluation_periods  = 2
  threshold_metric_id = "band"
  metric_query {
    id          = "band"
    expression  = "ANOMALY_DETECTION_BAND(m)"
    label       = "Expected"
    period      = 60
    return_data = true
  }
  metric_query {
    id          = "m"
    account_id  = "111122223333"
    return_data = true
    metric {
      namespace   = "AWS/Lambda"
      metric_name = "Duration"
      period      = 60
      dimensions  = { FunctionName = "api" }
      stat        = "Average"
      unit        = "Milliseconds"
    }
  }
  metric_query {
    id         = "hidden"
    expression = "m * 2"
  }
}

resource "aws_cloudwatch_composite_alarm" "all" {
  alarm_name                = "all"
  alarm_description         = "Too slow"
  actions_enabled           = false
  alarm_actions             = [local.topic]
  ok_actions                = [local.topic]
  insufficient_data_actions = [local.topic]
  tags                      = { Team = "web" }
  alarm_rule                = "ALARM(${aws_cloudwatch_metric_alarm.slow.alarm_name})"
  actions_suppressor {
    alarm            = aws_cloudwatch_metric_alarm.any.id
    extension_period = 60
    wait_period      = 60
  }
}

resource "aws_cloudwatch_dashboard" "main" {
  dashboard_name = "main"
  dashboard_body = jsonencode({ widgets = [] })
}

resource "aws_cloudwatch_metric_stream" "some" {
  name                            = "some"
  firehose_arn                    = local.hose
  role_arn                        = local.role
  output_format                   = "json"
  include_linked_accounts_metrics = true
  tags                            = { Team = "web" }
  include_filter {
    namespace    = "AWS/Lambda"
    metric_names = ["Duration"]
  }
  statistics_configuration {
    additional_statistics = ["p99"]
    include_metric {
      namespace   = "AWS/Lambda"
      metric_name = "Duration"
    }
  }
}

resource "aws_cloudwatch_metric_stream" "most" {
  firehose_arn  = local.hose
  role_arn      = local.role
  output_format = "json"
  exclude_filter {
    namespace    = "AWS/Lambda"
    metric_names = ["Duration"]
  }
}
