Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_notebook_instance, To: AWS::SageMaker::NotebookInstance}
Properties:
  additional_code_repositories: AdditionalCodeRepositories
  default_code_repository: DefaultCodeRepository
  direct_internet_access: DirectInternetAccess
  instance_metadata_service_configuration:
    To: InstanceMetadataServiceConfiguration
    Type: Map
    Schema:
      minimum_instance_metadata_service_version: MinimumInstanceMetadataServiceVersion
  instance_type: InstanceType
  kms_key_id: KmsKeyId
  lifecycle_config_name: LifecycleConfigName
  name: NotebookInstanceName
  platform_identifier: PlatformIdentifier
  role_arn: RoleArn
  root_access: RootAccess
  security_groups: SecurityGroupIds
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  volume_size: VolumeSizeInGB
Attributes:
  arn: {Value: ref()}
  id: {Value: 'att("NotebookInstanceName")'}
