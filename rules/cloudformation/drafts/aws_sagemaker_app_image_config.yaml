Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_app_image_config, To: AWS::SageMaker::AppImageConfig}
Properties:
  app_image_config_name: AppImageConfigName
  code_editor_app_image_config:
    To: CodeEditorAppImageConfig
    Type: Map
    Schema:
      container_config:
        To: ContainerConfig
        Type: Map
        Schema:
          container_arguments: ContainerArguments
          container_entrypoint: ContainerEntrypoint
          container_environment_variables: {To: ContainerEnvironmentVariables, Handler: tags_dict_to_list}
  kernel_gateway_image_config:
    To: KernelGatewayImageConfig
    Type: Map
    Schema:
      file_system_config:
        To: FileSystemConfig
        Type: Map
        Schema:
          default_gid: DefaultGid
          default_uid: DefaultUid
          mount_path: MountPath
      kernel_spec:
        To: KernelSpecs
        Type: List
        Schema:
          display_name: DisplayName
          name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AppImageConfigArn
  id: {Value: ref()}
# Unmapped: code_editor_app_image_config.file_system_config, jupyter_lab_image_config
