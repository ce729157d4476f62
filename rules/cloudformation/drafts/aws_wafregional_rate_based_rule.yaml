Version: 1
Draft: true
ResourceType: {From: aws_wafregional_rate_based_rule, To: AWS::WAFRegional::RateBasedRule}
Properties:
  metric_name: MetricName
  name: Name
  rate_key: RateKey
  rate_limit: RateLimit
Attributes:
  id: {Value: ref()}
# Unmapped: predicate, tags
