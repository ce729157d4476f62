Version: 1
Draft: true
ResourceType: {From: aws_appconfig_environment, To: AWS::AppConfig::Environment}
Properties:
  application_id: ApplicationId
  description: Description
  monitor:
    To: Monitors
    Type: List
    Schema:
      alarm_arn: AlarmArn
      alarm_role_arn: AlarmRoleArn
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  environment_id: EnvironmentId
  id: {Value: '"${att("EnvironmentId")}:${self.application_id}"'}
