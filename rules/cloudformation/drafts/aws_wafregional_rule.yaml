Version: 1
Draft: true
ResourceType: {From: aws_wafregional_rule, To: AWS::WAFRegional::Rule}
Properties:
  metric_name: MetricName
  name: Name
  predicate:
    To: Predicates
    Type: List
    Schema:
      data_id: DataId
      negated: Negated
      type: Type
Attributes:
  id: {Value: ref()}
# Unmapped: tags
