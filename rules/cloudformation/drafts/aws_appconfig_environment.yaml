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
  arn: {Value: '"arn:${partition}:appconfig:${region}:${account}:application/${self.application_id}/environment/${att("EnvironmentId")}"'}
  environment_id: EnvironmentId
  id: {Value: '"${att("EnvironmentId")}:${self.application_id}"'}
