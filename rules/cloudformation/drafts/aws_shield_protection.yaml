Version: 1
Draft: true
ResourceType: {From: aws_shield_protection, To: AWS::Shield::Protection}
Properties:
  name: Name
  resource_arn: ResourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ProtectionArn
  id: {Value: 'att("ProtectionId")'}
