Version: 1
ResourceType: {From: alicloud_cms_group_metric_rule, To: ALIYUN::CMS::GroupMetricRule}
Properties:
  group_id: GroupId
  rule_id: RuleId
  group_metric_rule_name: RuleName
  category: Category
  namespace: Namespace
  metric_name: MetricName
  # The provider sends these as the second level, such as a disk; the group gives the first.
  dimensions: {To: ExtraDimensionJson, Handler: json_load}
  period: {To: Period, ZeroIsUnset: true}
  interval: Interval
  silence_time: {To: SilenceTime, ZeroIsUnset: true}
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
Checked: source
