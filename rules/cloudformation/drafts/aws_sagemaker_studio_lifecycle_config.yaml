Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_studio_lifecycle_config, To: AWS::SageMaker::StudioLifecycleConfig}
Properties:
  studio_lifecycle_config_app_type: StudioLifecycleConfigAppType
  studio_lifecycle_config_content: StudioLifecycleConfigContent
  studio_lifecycle_config_name: StudioLifecycleConfigName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: StudioLifecycleConfigArn
  id: {Value: ref()}
