Version: 1
Draft: true
ResourceType: {From: aws_glue_data_quality_ruleset, To: AWS::Glue::DataQualityRuleset}
Properties:
  description: Description
  name: Name
  ruleset: Ruleset
  tags: Tags
  target_table:
    To: TargetTable
    Type: Map
    Schema:
      database_name: DatabaseName
      table_name: TableName
Attributes:
  id: {Value: ref()}
# Unmapped: target_table.catalog_id
