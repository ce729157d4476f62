Version: 1
ResourceType: {From: aws_athena_data_catalog, To: AWS::Athena::DataCatalog}
Properties:
  name: Name
  description: Description
  type: Type
  parameters: Parameters
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:athena:${region}:${account}:datacatalog/${ref()}"'}
