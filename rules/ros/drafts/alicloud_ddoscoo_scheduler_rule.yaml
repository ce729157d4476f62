Version: 1
Draft: true
ResourceType: {From: alicloud_ddoscoo_scheduler_rule, To: ALIYUN::DDoSPro::SchedulerRule}
Properties:
  param: Param
  resource_group_id: ResourceGroupId
  rule_name: RuleName
  rule_type: RuleType
# Unmapped: rules
