Version: 1
ResourceType: {From: alicloud_cms_alarm, To: ALIYUN::CMS::ResourceMetricRule}
Let:
  operators: >-
    {">" = "GreaterThanThreshold", ">=" = "GreaterThanOrEqualToThreshold", "<" = "LessThanThreshold",
    "<=" = "LessThanOrEqualToThreshold", "!=" = "NotEqualToThreshold", "==" = unsupported("ROS has no operator for equality")}
  listed: 'flatten([for k, v in self.dimensions : [for one in split(",", v) : {(k) = trimspace(one)}]])'
Set:
  Resources: 'given(self.metric_dimensions) ? document(self.metric_dimensions) : given(self.dimensions) ? listed : [{resource = "_ALL"}]'
Properties:
  name: RuleName
  project: Namespace
  metric: MetricName
  contact_groups: ContactGroups
  webhook: Webhook
  period: {To: Period, Default: 300}
  silence_time: {To: SilenceTime, Default: 86400}
  effective_interval: {To: EffectiveInterval, Default: "00:00-23:59"}
  enabled: {Default: true, Only: [true], Harmless: a new alarm is enabled}
  tags: {To: Labels, Handler: tags_dict_to_list}
  prometheus:
    To: Prometheus
    Type: Map
    Schema: {prom_ql: PromQL, level: Level, times: Times, annotations: {To: Annotations, Handler: tags_dict_to_list}}
  escalations_critical:
    To: Escalations.Critical
    Type: Map
    Schema:
      comparison_operator: {To: ComparisonOperator, Default: ">", Value: 'contains(keys(operators), value) ? operators[value] : value'}
      statistics: {To: Statistics, Default: Average}
      threshold: Threshold
      times: {To: Times, Default: 3}
  escalations_warn:
    To: Escalations.Warn
    Type: Map
    Schema:
      comparison_operator: {To: ComparisonOperator, Default: ">", Value: 'contains(keys(operators), value) ? operators[value] : value'}
      statistics: {To: Statistics, Default: Average}
      threshold: Threshold
      times: {To: Times, Default: 3}
  escalations_info:
    To: Escalations.Info
    Type: Map
    Schema:
      comparison_operator: {To: ComparisonOperator, Default: ">", Value: 'contains(keys(operators), value) ? operators[value] : value'}
      statistics: {To: Statistics, Default: Average}
      threshold: Threshold
      times: {To: Times, Default: 3}
Attributes:
  id: RuleId
Checked: source
