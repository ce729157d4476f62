Version: 1
Draft: true
ResourceType: {From: aws_waf_rule, To: AWS::WAF::Rule}
Properties:
  metric_name: MetricName
  name: Name
  predicates:
    To: Predicates
    Type: List
    Schema:
      data_id: DataId
      negated: Negated
      type: Type
Attributes:
  id: {Value: ref()}
# Unmapped: tags
