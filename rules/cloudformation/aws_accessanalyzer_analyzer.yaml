Version: 1
ResourceType: {From: aws_accessanalyzer_analyzer, To: AWS::AccessAnalyzer::Analyzer}
Properties:
  analyzer_name: AnalyzerName
  type: {To: Type, Default: ACCOUNT}
  configuration:
    To: AnalyzerConfiguration
    Type: Map
    Schema:
      unused_access:
        To: UnusedAccessConfiguration
        Type: Map
        Schema:
          unused_access_age: {To: UnusedAccessAge, ZeroIsUnset: true}
          analysis_rule: {To: AnalysisRule, Type: Map, Schema: {exclusion: {To: Exclusions, Type: List, Schema: {account_ids: AccountIds}}}}
      internal_access:
        To: InternalAccessConfiguration
        Type: Map
        Schema:
          analysis_rule:
            To: InternalAccessAnalysisRule
            Type: Map
            Schema:
              inclusion: {To: Inclusions, Type: List, Schema: {account_ids: AccountIds, resource_arns: ResourceArns, resource_types: ResourceTypes}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: self.analyzer_name
Attributes:
  id: {Value: self.analyzer_name}
  arn: Arn
Checked: {Against: requests}
