Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_metric_alarm, To: AWS::CloudWatch::Alarm}
Properties:
  actions_enabled: ActionsEnabled
  alarm_actions: AlarmActions
  alarm_description: AlarmDescription
  alarm_name: AlarmName
  comparison_operator: ComparisonOperator
  datapoints_to_alarm: DatapointsToAlarm
  evaluation_periods: EvaluationPeriods
  extended_statistic: ExtendedStatistic
  insufficient_data_actions: InsufficientDataActions
  metric_name: MetricName
  namespace: Namespace
  ok_actions: OKActions
  period: Period
  statistic: Statistic
  tags: {To: Tags, Handler: tags_dict_to_list}
  threshold: Threshold
  threshold_metric_id: ThresholdMetricId
  treat_missing_data: TreatMissingData
  unit: Unit
Attributes:
  arn: Arn
# Unmapped: dimensions, evaluate_low_sample_count_percentiles, evaluation_criteria, evaluation_interval, metric_query
