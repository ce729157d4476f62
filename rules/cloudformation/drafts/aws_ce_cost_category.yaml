Version: 1
Draft: true
ResourceType: {From: aws_ce_cost_category, To: AWS::CE::CostCategory}
Properties:
  default_value: DefaultValue
  name: Name
  rule_version: RuleVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  effective_start: EffectiveStart
# Unmapped: effective_start, rule, split_charge_rule
