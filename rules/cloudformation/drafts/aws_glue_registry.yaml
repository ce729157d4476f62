Version: 1
Draft: true
ResourceType: {From: aws_glue_registry, To: AWS::Glue::Registry}
Properties:
  description: Description
  registry_name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
