Version: 1
ResourceType: {From: aws_cloudwatch_log_metric_filter, To: AWS::Logs::MetricFilter}
Properties:
  name: FilterName
  log_group_name: LogGroupName
  pattern: {To: FilterPattern, KeepEmpty: true}
  apply_on_transformed_logs: ApplyOnTransformedLogs
  metric_transformation:
    To: MetricTransformations
    Type: List
    Schema: {name: MetricName, namespace: MetricNamespace, value: MetricValue, default_value: DefaultValue, unit: Unit, dimensions: {To: Dimensions, Handler: tags_dict_to_list}}
Attributes:
  id: {Value: self.name}
