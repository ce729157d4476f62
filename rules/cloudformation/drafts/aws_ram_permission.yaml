Version: 1
Draft: true
ResourceType: {From: aws_ram_permission, To: AWS::RAM::Permission}
Properties:
  name: Name
  policy_template: {To: PolicyTemplate, Handler: json_load}
  resource_type: ResourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  version: Version
