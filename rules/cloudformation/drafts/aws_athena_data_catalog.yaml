Version: 1
Draft: true
ResourceType: {From: aws_athena_data_catalog, To: AWS::Athena::DataCatalog}
Properties:
  description: Description
  name: Name
  parameters: Parameters
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
