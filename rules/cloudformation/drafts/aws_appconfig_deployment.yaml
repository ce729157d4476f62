Version: 1
Draft: true
ResourceType: {From: aws_appconfig_deployment, To: AWS::AppConfig::Deployment}
Properties:
  application_id: ApplicationId
  configuration_profile_id: ConfigurationProfileId
  configuration_version: ConfigurationVersion
  deployment_strategy_id: DeploymentStrategyId
  description: Description
  environment_id: EnvironmentId
  kms_key_identifier: KmsKeyIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:appconfig:${region}:${account}:application/${self.application_id}/environment/${self.environment_id}/deployment/${att("DeploymentNumber")}"'}
  deployment_number: DeploymentNumber
  id: {Value: '"${self.application_id}/${self.environment_id}/${att("DeploymentNumber")}"'}
  state: State
