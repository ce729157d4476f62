Version: 1
Draft: true
ResourceType: {From: aws_observabilityadmin_telemetry_rule, To: AWS::ObservabilityAdmin::TelemetryRule}
Properties:
  rule:
    To: Rule
    Type: Map
    Schema:
      resource_type: ResourceType
      telemetry_type: TelemetryType
  rule_name: RuleName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  rule_arn: RuleArn
