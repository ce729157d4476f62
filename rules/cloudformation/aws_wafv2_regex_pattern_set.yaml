Version: 1
ResourceType: {From: aws_wafv2_regex_pattern_set, To: AWS::WAFv2::RegexPatternSet}
Properties:
  scope: Scope
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  RegularExpressionList: 'given(self.regular_expression) ? [for r in self.regular_expression : r.regex_string] : keep([])'
  Name: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Attributes:
  id: Id
  arn: Arn
  name: {Value: 'split("|", ref())[0]'}
Checked: {Against: requests}
