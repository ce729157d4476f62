Version: 1
Draft: true
ResourceType: {From: aws_schemas_schema, To: AWS::EventSchemas::Schema}
Properties:
  content: Content
  description: Description
  name: SchemaName
  registry_name: RegistryName
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: SchemaArn
  id: {Value: '"${self.name}/${self.registry_name}"'}
  last_modified: LastModified
  version: SchemaVersion
  version_created_date: VersionCreatedDate
