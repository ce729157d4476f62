Version: 1
Draft: true
ResourceType: {From: aws_wafregional_web_acl, To: AWS::WAFRegional::WebACL}
Properties:
  default_action:
    To: DefaultAction
    Type: Map
    Schema:
      type: Type
  metric_name: MetricName
  name: Name
  rule:
    To: Rules
    Type: List
    Schema:
      action:
        To: Action
        Type: Map
        Schema:
          type: Type
      priority: Priority
      rule_id: RuleId
Attributes:
  id: {Value: ref()}
# Unmapped: logging_configuration, rule.override_action, rule.type, tags
