Version: 1
Draft: true
ResourceType: {From: aws_wafv2_regex_pattern_set, To: AWS::WAFv2::RegexPatternSet}
Properties:
  description: Description
  name: Name
  scope: Scope
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: name_prefix, regular_expression
