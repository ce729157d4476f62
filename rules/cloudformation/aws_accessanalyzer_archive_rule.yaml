Version: 1
ResourceType: {From: aws_accessanalyzer_archive_rule}
Properties:
  rule_name: ArchiveRules.0.RuleName
  filter:
    To: ArchiveRules.0.Filter
    Type: List
    Schema: {criteria: Property, contains: Contains, eq: Eq, neq: Neq, exists: {To: Exists, Handler: to_boolean}}
Fold:
  - {Into: self.analyzer_name, Type: aws_accessanalyzer_analyzer}
Attributes:
  id: {Value: '"${self.analyzer_name}/${self.rule_name}"'}
