Version: 1
Draft: true
ResourceType: {From: aws_glue_schema, To: AWS::Glue::Schema}
Properties:
  compatibility: Compatibility
  data_format: DataFormat
  description: Description
  schema_definition: SchemaDefinition
  schema_name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: registry_arn
