locals {
  topic_arn = "arn:aws:sns:us-east-1:123456789012:ops"
}

resource "aws_cloudwatch_metric_alarm" "it" {
  alarm_name                = local.name
  alarm_description         = "The queue is backing up"
  comparison_operator       = "GreaterThanThreshold" # needed
  evaluation_periods        = 4                      # needed
  datapoints_to_alarm       = 3
  metric_name               = "Depth"   # needed
  namespace                 = "Jobs"    # needed
  period                    = 120       # needed
  statistic                 = "Maximum" # needed
  threshold                 = 17.5
  unit                      = "Count"
  treat_missing_data        = "breaching"
  actions_enabled           = true
  alarm_actions             = [local.topic_arn]
  ok_actions                = ["${local.topic_arn}-well"]
  insufficient_data_actions = ["${local.topic_arn}-silent"]
  dimensions                = { Queue = "orders" }
  tags                      = local.tags
}

resource "aws_cloudwatch_metric_alarm" "it_percentile" {
  alarm_name                            = local.name
  comparison_operator                   = "LessThanThreshold" # needed
  evaluation_periods                    = 2                   # needed
  metric_name                           = "Wait"              # needed
  namespace                             = "Jobs"              # needed
  period                                = 60                  # needed
  extended_statistic                    = "p99"               # needed
  evaluate_low_sample_count_percentiles = "ignore"
}

resource "aws_cloudwatch_metric_alarm" "it_band" {
  alarm_name          = local.name
  comparison_operator = "GreaterThanUpperThreshold" # needed
  evaluation_periods  = 2                           # needed
  threshold_metric_id = "band"                      # needed
  metric_query { # needed
    id          = "band"
    expression  = "ANOMALY_DETECTION_BAND(depth)" # needed
    label       = "Expected"
    period      = 300
    return_data = true
  }
  metric_query { # needed
    id          = "depth"
    account_id  = "210987654321"
    return_data = true
    metric { # needed
      namespace   = "Jobs"
      metric_name = "Depth"
      period      = 60
      dimensions  = { Queue = "orders" }
      stat        = "Average"
      unit        = "Count"
    }
  }
}
