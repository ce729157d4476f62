Version: 1
Draft: true
ResourceType: {From: aws_securityhub_automation_rule_v2, To: AWS::SecurityHub::AutomationRuleV2}
Properties:
  action:
    To: Actions
    Type: List
    Schema:
      external_integration_configuration:
        To: ExternalIntegrationConfiguration
        Type: Map
        Schema:
          connector_arn: ConnectorArn
      finding_fields_update:
        To: FindingFieldsUpdate
        Type: Map
        Schema:
          comment: Comment
          severity_id: SeverityId
          status_id: StatusId
      type: Type
  description: Description
  rule_name: RuleName
  rule_order: RuleOrder
  rule_status: RuleStatus
  tags: Tags
Attributes:
  arn: {Value: 'att("RuleArn")'}
  rule_id: RuleId
# Unmapped: criteria
