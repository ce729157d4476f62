Version: 1
Draft: true
ResourceType: {From: aws_organizations_policy, To: AWS::Organizations::Policy}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
# Unmapped: content, skip_destroy
