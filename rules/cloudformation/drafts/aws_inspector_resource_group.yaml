Version: 1
Draft: true
ResourceType: {From: aws_inspector_resource_group, To: AWS::Inspector::ResourceGroup}
Properties:
  tags: {To: ResourceGroupTags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
