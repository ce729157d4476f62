Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_metric_filter, To: AWS::Logs::MetricFilter}
Properties:
  apply_on_transformed_logs: ApplyOnTransformedLogs
  log_group_name: LogGroupName
  name: FilterName
  pattern: FilterPattern
# Unmapped: metric_transformation
