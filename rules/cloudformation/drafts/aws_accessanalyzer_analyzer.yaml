Version: 1
Draft: true
ResourceType: {From: aws_accessanalyzer_analyzer, To: AWS::AccessAnalyzer::Analyzer}
Properties:
  analyzer_name: AnalyzerName
  configuration:
    To: AnalyzerConfiguration
    Type: Map
    Schema:
      internal_access:
        To: InternalAccessConfiguration
        Type: Map
        Schema:
          analysis_rule:
            To: InternalAccessAnalysisRule
            Type: Map
            Schema:
              inclusion:
                To: Inclusions
                Type: List
                Schema:
                  account_ids: AccountIds
                  resource_arns: ResourceArns
                  resource_types: ResourceTypes
      unused_access:
        To: UnusedAccessConfiguration
        Type: Map
        Schema:
          analysis_rule:
            To: AnalysisRule
            Type: Map
            Schema:
              exclusion:
                To: Exclusions
                Type: List
                Schema:
                  account_ids: AccountIds
          unused_access_age: UnusedAccessAge
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
# Unmapped: configuration.unused_access.analysis_rule.exclusion.resource_tags
