Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_domain, To: AWS::SageMaker::Domain}
Properties:
  app_network_access_type: AppNetworkAccessType
  app_security_group_management: AppSecurityGroupManagement
  auth_mode: AuthMode
  default_space_settings:
    To: DefaultSpaceSettings
    Type: Map
    Schema:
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
      execution_role: ExecutionRole
      jupyter_lab_app_settings:
        To: JupyterLabAppSettings
        Type: Map
        Schema:
          app_lifecycle_management:
            To: AppLifecycleManagement
            Type: Map
            Schema:
              idle_settings:
                To: IdleSettings
                Type: Map
                Schema:
                  idle_timeout_in_minutes: IdleTimeoutInMinutes
                  lifecycle_management: LifecycleManagement
                  max_idle_timeout_in_minutes: MaxIdleTimeoutInMinutes
                  min_idle_timeout_in_minutes: MinIdleTimeoutInMinutes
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
      security_groups: SecurityGroups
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
  default_user_settings:
    To: DefaultUserSettings
    Type: Map
    Schema:
      auto_mount_home_efs: AutoMountHomeEFS
      code_editor_app_settings:
        To: CodeEditorAppSettings
        Type: Map
        Schema:
          app_lifecycle_management:
            To: AppLifecycleManagement
            Type: Map
            Schema:
              idle_settings:
                To: IdleSettings
                Type: Map
                Schema:
                  idle_timeout_in_minutes: IdleTimeoutInMinutes
                  lifecycle_management: LifecycleManagement
                  max_idle_timeout_in_minutes: MaxIdleTimeoutInMinutes
                  min_idle_timeout_in_minutes: MinIdleTimeoutInMinutes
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
          app_lifecycle_management:
            To: AppLifecycleManagement
            Type: Map
            Schema:
              idle_settings:
                To: IdleSettings
                Type: Map
                Schema:
                  idle_timeout_in_minutes: IdleTimeoutInMinutes
                  lifecycle_management: LifecycleManagement
                  max_idle_timeout_in_minutes: MaxIdleTimeoutInMinutes
                  min_idle_timeout_in_minutes: MinIdleTimeoutInMinutes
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
      r_session_app_settings:
        To: RSessionAppSettings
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
  domain_name: DomainName
  domain_settings:
    To: DomainSettings
    Type: Map
    Schema:
      docker_settings:
        To: DockerSettings
        Type: Map
        Schema:
          enable_docker_access: EnableDockerAccess
          vpc_only_trusted_accounts: VpcOnlyTrustedAccounts
      execution_role_identity_config: ExecutionRoleIdentityConfig
      r_studio_server_pro_domain_settings:
        To: RStudioServerProDomainSettings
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
          domain_execution_role_arn: DomainExecutionRoleArn
          r_studio_connect_url: RStudioConnectUrl
          r_studio_package_manager_url: RStudioPackageManagerUrl
      security_group_ids: SecurityGroupIds
  kms_key_id: KmsKeyId
  subnet_ids: SubnetIds
  tag_propagation: TagPropagation
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  arn: DomainArn
  home_efs_file_system_id: HomeEfsFileSystemId
  id: {Value: ref()}
  security_group_id_for_domain_boundary: SecurityGroupIdForDomainBoundary
  single_sign_on_application_arn: SingleSignOnApplicationArn
  single_sign_on_managed_application_instance_id: SingleSignOnManagedApplicationInstanceId
  url: Url
# Unmapped: default_space_settings.jupyter_lab_app_settings.default_resource_spec.sagemaker_image_version_alias, default_space_settings.jupyter_lab_app_settings.emr_settings, default_space_settings.jupyter_server_app_settings.code_repository, default_space_settings.jupyter_server_app_settings.default_resource_spec.sagemaker_image_version_alias, default_space_settings.kernel_gateway_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.canvas_app_settings, default_user_settings.code_editor_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.jupyter_lab_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.jupyter_lab_app_settings.emr_settings, default_user_settings.jupyter_server_app_settings.code_repository, default_user_settings.jupyter_server_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.kernel_gateway_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.r_session_app_settings.default_resource_spec.sagemaker_image_version_alias, default_user_settings.tensor_board_app_settings, domain_settings.r_studio_server_pro_domain_settings.default_resource_spec.sagemaker_image_version_alias, domain_settings.trusted_identity_propagation_settings, retention_policy
