Version: 1
Draft: true
ResourceType: {From: alicloud_ess_alarm, To: ALIYUN::ESS::AlarmTask}
Properties:
  alarm_actions: AlarmAction
  comparison_operator: ComparisonOperator
  description: Description
  evaluation_count: {To: EvaluationCount, Default: 3}
  metric_name: MetricName
  metric_type: {To: MetricType, Default: system}
  name: Name
  period: Period
  scaling_group_id: ScalingGroupId
  statistics: Statistics
  threshold: Threshold
# Unmapped: cloud_monitor_group_id, dimensions, effective, enable, expressions, expressions_logic_operator
