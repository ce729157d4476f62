Version: 1
Draft: true
ResourceType: {From: aws_ram_permission, To: AWS::RAM::Permission}
Properties:
  name: Name
  resource_type: ResourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  version: Version
# Unmapped: policy_template
