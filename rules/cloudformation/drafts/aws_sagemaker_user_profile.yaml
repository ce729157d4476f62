Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_user_profile, To: AWS::SageMaker::UserProfile}
Properties:
  domain_id: DomainId
  single_sign_on_user_identifier: SingleSignOnUserIdentifier
  single_sign_on_user_value: SingleSignOnUserValue
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_profile_name: UserProfileName
  user_settings:
    To: UserSettings
    Type: Map
    Schema:
      auto_mount_home_efs: AutoMountHomeEFS
      code_editor_app_settings:
        To: CodeEditorAppSettings
        Type: Map
        Schema:
          built_in_lifecycle_config_arn: BuiltInLifecycleConfigArn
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
      custom_file_system_config:
        To: CustomFileSystemConfigs
        Type: List
        Schema:
          efs_file_system_config:
            To: EFSFileSystemConfig
            Type: Map
            Schema:
              file_system_id: FileSystemId
              file_system_path: FileSystemPath
      custom_posix_user_config:
        To: CustomPosixUserConfig
        Type: Map
        Schema:
          gid: Gid
          uid: Uid
      default_landing_uri: DefaultLandingUri
      execution_role: ExecutionRole
      jupyter_lab_app_settings:
        To: JupyterLabAppSettings
        Type: Map
        Schema:
          built_in_lifecycle_config_arn: BuiltInLifecycleConfigArn
          code_repository:
            To: CodeRepositories
            Type: List
            Schema:
              repository_url: RepositoryUrl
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
      r_studio_server_pro_app_settings:
        To: RStudioServerProAppSettings
        Type: Map
        Schema:
          access_status: AccessStatus
          user_group: UserGroup
      security_groups: SecurityGroups
      sharing_settings:
        To: SharingSettings
        Type: Map
        Schema:
          notebook_output_option: NotebookOutputOption
          s3_kms_key_id: S3KmsKeyId
          s3_output_path: S3OutputPath
      space_storage_settings:
        To: SpaceStorageSettings
        Type: Map
        Schema:
          default_ebs_storage_settings:
            To: DefaultEbsStorageSettings
            Type: Map
            Schema:
              default_ebs_volume_size_in_gb: DefaultEbsVolumeSizeInGb
              maximum_ebs_volume_size_in_gb: MaximumEbsVolumeSizeInGb
      studio_web_portal: StudioWebPortal
      studio_web_portal_settings:
        To: StudioWebPortalSettings
        Type: Map
        Schema:
          hidden_app_types: HiddenAppTypes
          hidden_instance_types: HiddenInstanceTypes
          hidden_ml_tools: HiddenMlTools
Attributes:
  arn: UserProfileArn
# Unmapped: user_settings.canvas_app_settings, user_settings.code_editor_app_settings.app_lifecycle_management, user_settings.code_editor_app_settings.default_resource_spec.sagemaker_image_version_alias, user_settings.jupyter_lab_app_settings.app_lifecycle_management, user_settings.jupyter_lab_app_settings.default_resource_spec.sagemaker_image_version_alias, user_settings.jupyter_lab_app_settings.emr_settings, user_settings.jupyter_server_app_settings.code_repository, user_settings.jupyter_server_app_settings.default_resource_spec.sagemaker_image_version_alias, user_settings.kernel_gateway_app_settings.default_resource_spec.sagemaker_image_version_alias, user_settings.r_session_app_settings, user_settings.tensor_board_app_settings
