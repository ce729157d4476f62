Version: 1
Draft: true
ResourceType: {From: alicloud_cms_group_metric_rule, To: ALIYUN::CMS::GroupMetricRule}
Properties:
  category: Category
  dimensions: Dimensions
  effective_interval: EffectiveInterval
  email_subject: EmailSubject
  escalations:
    To: Escalations
    Type: Map
    Schema:
      critical:
        To: Critical
        Type: Map
        Schema:
          comparison_operator: ComparisonOperator
          statistics: Statistics
          threshold: Threshold
          times: Times
      info:
        To: Info
        Type: Map
        Schema:
          comparison_operator: ComparisonOperator
          statistics: Statistics
          threshold: Threshold
          times: Times
      warn:
        To: Warn
        Type: Map
        Schema:
          comparison_operator: ComparisonOperator
          statistics: Statistics
          threshold: Threshold
          times: Times
  group_id: GroupId
  interval: Interval
  metric_name: MetricName
  namespace: Namespace
  no_effective_interval: NoEffectiveInterval
  period: Period
  rule_id: RuleId
  silence_time: SilenceTime
  webhook: Webhook
# Unmapped: contact_groups, group_metric_rule_name, targets
