Version: 1
Draft: true
ResourceType: {From: aws_waf_web_acl, To: AWS::WAF::WebACL}
Properties:
  default_action:
    To: DefaultAction
    Type: Map
    Schema:
      type: Type
  metric_name: MetricName
  name: Name
  rules:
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
# Unmapped: logging_configuration, rules.override_action, rules.type, tags
