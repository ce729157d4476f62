Version: 1
Draft: true
ResourceType: {From: aws_securityhub_automation_rule_v2, To: AWS::SecurityHub::AutomationRule}
Properties:
  action:
    To: Actions
    Type: List
    Schema:
      type: Type
  description: Description
  rule_name: RuleName
  rule_order: RuleOrder
  rule_status: RuleStatus
  tags: Tags
Attributes:
  arn: RuleArn
# Unmapped: action.external_integration_configuration, action.finding_fields_update, criteria
