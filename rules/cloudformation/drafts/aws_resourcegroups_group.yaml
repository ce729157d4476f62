Version: 1
Draft: true
ResourceType: {From: aws_resourcegroups_group, To: AWS::ResourceGroups::Group}
Properties:
  configuration:
    To: Configuration
    Type: List
    Schema:
      parameters:
        To: Parameters
        Type: List
        Schema:
          name: Name
          values: Values
      type: Type
  description: Description
  name: Name
  resource_query:
    To: ResourceQuery
    Type: Map
    Schema:
      query: {To: Query, Handler: json_load}
      type: Type
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
