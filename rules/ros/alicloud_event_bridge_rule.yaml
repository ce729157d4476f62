Version: 1
ResourceType: {From: alicloud_event_bridge_rule, To: ALIYUN::EventBridge::Rule}
Properties:
  event_bus_name: EventBusName
  rule_name: RuleName
  description: Description
  status: Status
  filter_pattern: {To: FilterPattern, Handler: json_load}
  targets:
    To: Targets
    Type: List
    Schema:
      target_id: Id
      type: Type
      endpoint: Endpoint
      push_retry_strategy: PushRetryStrategy
      param_list:
        To: ParamList
        Type: List
        Schema:
          resource_key: ResourceKey
          form: Form
          # The provider sends only what the form uses. ROS wants a value even so.
          template: {To: Template, When: 'block.form == "TEMPLATE"'}
          value: {To: Value, Default: "", KeepEmpty: true, Value: 'given(value) && block.form == "ORIGINAL" ? "" : value'}
Attributes:
  id: {Value: '"${self.event_bus_name}:${att("RuleName")}"'}
Checked: source
