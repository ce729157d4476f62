Version: 1
Draft: true
ResourceType: {From: aws_config_config_rule, To: AWS::Config::ConfigRule}
Properties:
  description: Description
  evaluation_mode:
    To: EvaluationModes
    Type: List
    Schema:
      mode: Mode
  maximum_execution_frequency: MaximumExecutionFrequency
  name: ConfigRuleName
  scope:
    To: Scope
    Type: Map
    Schema:
      compliance_resource_id: ComplianceResourceId
      compliance_resource_types: ComplianceResourceTypes
      tag_key: TagKey
      tag_value: TagValue
  source:
    To: Source
    Type: Map
    Schema:
      custom_policy_details:
        To: CustomPolicyDetails
        Type: Map
        Schema:
          enable_debug_log_delivery: EnableDebugLogDelivery
          policy_runtime: PolicyRuntime
          policy_text: PolicyText
      owner: Owner
      source_detail:
        To: SourceDetails
        Type: List
        Schema:
          event_source: EventSource
          maximum_execution_frequency: MaximumExecutionFrequency
          message_type: MessageType
      source_identifier: SourceIdentifier
Attributes:
  arn: Arn
# Unmapped: input_parameters, tags
