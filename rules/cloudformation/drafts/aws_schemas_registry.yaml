Version: 1
Draft: true
ResourceType: {From: aws_schemas_registry, To: AWS::EventSchemas::Registry}
Properties:
  description: Description
  name: RegistryName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RegistryArn
  id: {Value: 'self.name'}
