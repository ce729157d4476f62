Version: 1
ResourceType: {From: aws_config_config_rule, To: AWS::Config::ConfigRule}
Properties:
  name: ConfigRuleName
  description: Description
  input_parameters: {To: InputParameters, Handler: json_load}
  maximum_execution_frequency: MaximumExecutionFrequency
  evaluation_mode: {To: EvaluationModes, Type: List, Schema: {mode: Mode}}
  scope: {To: Scope, Type: Map, Schema: {compliance_resource_id: ComplianceResourceId, compliance_resource_types: ComplianceResourceTypes, tag_key: TagKey, tag_value: TagValue}}
  source:
    To: Source
    Type: Map
    Schema:
      owner: Owner
      source_identifier: SourceIdentifier
      source_detail: {To: SourceDetails, Type: List, Schema: {event_source: {To: EventSource, Default: aws.config}, message_type: MessageType, maximum_execution_frequency: MaximumExecutionFrequency}}
      custom_policy_details: {To: CustomPolicyDetails, Type: Map, Schema: {policy_runtime: PolicyRuntime, policy_text: PolicyText, enable_debug_log_delivery: EnableDebugLogDelivery}}
  tags: {Unsupported: CloudFormation cannot tag a Config rule}
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: config, Add: tag_resource, Remove: untag_resource}
    Set: {Target.ResourceArn: att("Arn"), Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [config:TagResource, config:UntagResource], On: att("Arn")}
Attributes:
  id: {Value: ref()}
  arn: Arn
  rule_id: ConfigRuleId
