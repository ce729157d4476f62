Version: 1
Draft: true
ResourceType: {From: aws_appconfig_deployment_strategy, To: AWS::AppConfig::DeploymentStrategy}
Properties:
  deployment_duration_in_minutes: DeploymentDurationInMinutes
  description: Description
  final_bake_time_in_minutes: FinalBakeTimeInMinutes
  growth_factor: GrowthFactor
  growth_type: GrowthType
  name: Name
  replicate_to: ReplicateTo
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:appconfig:${region}:${account}:deploymentstrategy/${ref()}"'}
  id: {Value: ref()}
