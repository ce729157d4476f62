Version: 1
Draft: true
ResourceType: {From: aws_wafregional_regex_pattern_set, To: AWS::WAFRegional::RegexPatternSet}
Properties:
  name: Name
  regex_pattern_strings: RegexPatternStrings
Attributes:
  id: {Value: ref()}
