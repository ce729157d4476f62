Version: 1
Draft: true
ResourceType: {From: aws_appconfig_extension, To: AWS::AppConfig::Extension}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: action_point, parameter
