Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_space, To: AWS::SageMaker::Space}
Properties:
  domain_id: DomainId
  ownership_settings:
    To: OwnershipSettings
    Type: Map
    Schema:
      owner_user_profile_name: OwnerUserProfileName
  space_display_name: SpaceDisplayName
  space_name: SpaceName
  space_settings:
    To: SpaceSettings
    Type: Map
    Schema:
      app_type: AppType
      code_editor_app_settings:
        To: CodeEditorAppSettings
        Type: Map
        Schema:
          default_resource_spec:
            To: DefaultResourceSpec
            Type: Map
            Schema:
              instance_type: InstanceType
              lifecycle_config_arn: LifecycleConfigArn
              sagemaker_image_arn: SageMakerImageArn
              sagemaker_image_version_arn: SageMakerImageVersionArn
      custom_file_system:
        To: CustomFileSystems
        Type: List
        Schema:
          efs_file_system:
            To: EFSFileSystem
            Type: Map
            Schema:
              file_system_id: FileSystemId
      jupyter_lab_app_settings:
        To: JupyterLabAppSettings
        Type: Map
        Schema:
          code_repository:
            To: CodeRepositories
            Type: List
            Schema:
              repository_url: RepositoryUrl
          default_resource_spec:
            To: DefaultResourceSpec
            Type: Map
            Schema:
              instance_type: InstanceType
              lifecycle_config_arn: LifecycleConfigArn
              sagemaker_image_arn: SageMakerImageArn
              sagemaker_image_version_arn: SageMakerImageVersionArn
      jupyter_server_app_settings:
        To: JupyterServerAppSettings
        Type: Map
        Schema:
          default_resource_spec:
            To: DefaultResourceSpec
            Type: Map
            Schema:
              instance_type: InstanceType
              lifecycle_config_arn: LifecycleConfigArn
              sagemaker_image_arn: SageMakerImageArn
              sagemaker_image_version_arn: SageMakerImageVersionArn
          lifecycle_config_arns: LifecycleConfigArns
      kernel_gateway_app_settings:
        To: KernelGatewayAppSettings
        Type: Map
        Schema:
          custom_image:
            To: CustomImages
            Type: List
            Schema:
              app_image_config_name: AppImageConfigName
              image_name: ImageName
              image_version_number: ImageVersionNumber
          default_resource_spec:
            To: DefaultResourceSpec
            Type: Map
            Schema:
              instance_type: InstanceType
              lifecycle_config_arn: LifecycleConfigArn
              sagemaker_image_arn: SageMakerImageArn
              sagemaker_image_version_arn: SageMakerImageVersionArn
          lifecycle_config_arns: LifecycleConfigArns
      space_storage_settings:
        To: SpaceStorageSettings
        Type: Map
        Schema:
          ebs_storage_settings:
            To: EbsStorageSettings
            Type: Map
            Schema:
              ebs_volume_size_in_gb: EbsVolumeSizeInGb
  space_sharing_settings:
    To: SpaceSharingSettings
    Type: Map
    Schema:
      sharing_type: SharingType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: SpaceArn
  id: {Value: 'att("SpaceArn")'}
  url: Url
# Unmapped: space_settings.code_editor_app_settings.app_lifecycle_management, space_settings.code_editor_app_settings.default_resource_spec.sagemaker_image_version_alias, space_settings.jupyter_lab_app_settings.app_lifecycle_management, space_settings.jupyter_lab_app_settings.default_resource_spec.sagemaker_image_version_alias, space_settings.jupyter_server_app_settings.code_repository, space_settings.jupyter_server_app_settings.default_resource_spec.sagemaker_image_version_alias, space_settings.kernel_gateway_app_settings.default_resource_spec.sagemaker_image_version_alias
