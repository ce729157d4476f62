Version: 1
ResourceType: {From: alicloud_cms_group_metric_rule, To: ALIYUN::CMS::GroupMetricRule}
Properties:
  group_id: GroupId
  rule_id: RuleId
  group_metric_rule_name: RuleName
  category: Category
  namespace: Namespace
  metric_name: MetricName
  dimensions: Dimensions
  period: Period
  interval: Interval
  silence_time: SilenceTime
  effective_interval: EffectiveInterval
  no_effective_interval: NoEffectiveInterval
  email_subject: EmailSubject
  webhook: Webhook
  contact_groups: {To: ContactGroups, Value: 'split(",", value)'}
  escalations:
    To: Escalations
    Type: Map
    Schema:
      critical:
        To: Critical
        Type: Map
        Schema: {comparison_operator: ComparisonOperator, statistics: Statistics, threshold: Threshold, times: Times}
      warn:
        To: Warn
        Type: Map
        Schema: {comparison_operator: ComparisonOperator, statistics: Statistics, threshold: Threshold, times: Times}
      info:
        To: Info
        Type: Map
        Schema: {comparison_operator: ComparisonOperator, statistics: Statistics, threshold: Threshold, times: Times}
Attributes:
  id: RuleId
