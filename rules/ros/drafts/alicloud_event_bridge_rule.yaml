Version: 1
Draft: true
ResourceType: {From: alicloud_event_bridge_rule, To: ALIYUN::EventBridge::Rule}
Properties:
  description: Description
  event_bus_name: EventBusName
  filter_pattern: {To: FilterPattern, Handler: json_load}
  rule_name: RuleName
  status: Status
  targets:
    To: Targets
    Type: List
    Schema:
      endpoint: Endpoint
      param_list:
        To: ParamList
        Type: List
        Schema:
          form: Form
          resource_key: ResourceKey
          template: Template
          value: Value
      push_retry_strategy: PushRetryStrategy
      type: Type
# Unmapped: targets.dead_letter_queue, targets.target_id
