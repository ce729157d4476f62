Version: 1
ResourceType: {From: aws_dynamodb_contributor_insights}
Properties:
  mode: ContributorInsightsSpecification.Mode
Constants: {ContributorInsightsSpecification.Enabled: true}
Fold:
  - {Into: self.table_name, Type: aws_dynamodb_table}
Cases:
  - {When: given(self.index_name), Unsupported: "CloudFormation has this setting only inside the index, where a rule cannot add it"}
