Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_app, To: AWS::SageMaker::App}
Properties:
  app_name: AppName
  app_type: AppType
  domain_id: DomainId
  resource_spec:
    To: ResourceSpec
    Type: Map
    Schema:
      instance_type: InstanceType
      lifecycle_config_arn: LifecycleConfigArn
      sagemaker_image_arn: SageMakerImageArn
      sagemaker_image_version_arn: SageMakerImageVersionArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_profile_name: UserProfileName
Attributes:
  arn: AppArn
  id: {Value: 'att("AppArn")'}
# Unmapped: resource_spec.sagemaker_image_version_alias, space_name
