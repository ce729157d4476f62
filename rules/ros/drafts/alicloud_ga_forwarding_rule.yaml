Version: 1
Draft: true
ResourceType: {From: alicloud_ga_forwarding_rule, To: ALIYUN::GA::ForwardingRules}
Properties:
  accelerator_id: AcceleratorId
  listener_id: ListenerId
# Unmapped: forwarding_rule_name, priority, rule_actions, rule_conditions
