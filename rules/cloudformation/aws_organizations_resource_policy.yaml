Version: 1
ResourceType: {From: aws_organizations_resource_policy, To: AWS::Organizations::ResourcePolicy}
Properties:
  content: {To: Content, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
