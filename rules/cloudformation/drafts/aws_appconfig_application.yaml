Version: 1
Draft: true
ResourceType: {From: aws_appconfig_application, To: AWS::AppConfig::Application}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:appconfig:${region}:${account}:application/${ref()}"'}
  id: {Value: ref()}
