Version: 1
Draft: true
ResourceType: {From: aws_cleanrooms_configured_table, To: AWS::CleanRooms::ConfiguredTable}
Properties:
  allowed_columns: AllowedColumns
  analysis_method: AnalysisMethod
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: table_reference
