Version: 1
ResourceType: {From: alicloud_ddoscoo_scheduler_rule, To: ALIYUN::DDoSPro::SchedulerRule}
Properties:
  rule_name: RuleName
  rule_type: RuleType
  param: Param
  resource_group_id: ResourceGroupId
  rules:
    To: Rules
    Value: >-
      jsonencode([for r in value : {for k, v in {Type = r.type, Value = r.value, ValueType = r.value_type,
      Priority = first(r.priority, 0), RegionId = r.region_id} : k => v if given(v)}])
Attributes:
  id: RuleName
Checked: source
