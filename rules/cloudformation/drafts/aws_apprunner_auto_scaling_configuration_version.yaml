Version: 1
Draft: true
ResourceType: {From: aws_apprunner_auto_scaling_configuration_version, To: AWS::AppRunner::AutoScalingConfiguration}
Properties:
  auto_scaling_configuration_name: AutoScalingConfigurationName
  max_concurrency: MaxConcurrency
  max_size: MaxSize
  min_size: MinSize
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AutoScalingConfigurationArn
  auto_scaling_configuration_revision: AutoScalingConfigurationRevision
  id: {Value: ref()}
  latest: Latest
