Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_model, To: AWS::SageMaker::Model}
Properties:
  container:
    To: Containers
    Type: List
    Schema:
      container_hostname: ContainerHostname
      environment: Environment
      image: Image
      image_config:
        To: ImageConfig
        Type: Map
        Schema:
          repository_access_mode: RepositoryAccessMode
          repository_auth_config:
            To: RepositoryAuthConfig
            Type: Map
            Schema:
              repository_credentials_provider_arn: RepositoryCredentialsProviderArn
      inference_specification_name: InferenceSpecificationName
      mode: Mode
      model_data_source:
        To: ModelDataSource
        Type: Map
        Schema:
          s3_data_source:
            To: S3DataSource
            Type: Map
            Schema:
              compression_type: CompressionType
              model_access_config:
                To: ModelAccessConfig
                Type: Map
                Schema:
                  accept_eula: AcceptEula
              s3_data_type: S3DataType
              s3_uri: S3Uri
      model_data_url: ModelDataUrl
      model_package_name: ModelPackageName
      multi_model_config:
        To: MultiModelConfig
        Type: Map
        Schema:
          model_cache_setting: ModelCacheSetting
  enable_network_isolation: EnableNetworkIsolation
  execution_role_arn: ExecutionRoleArn
  inference_execution_config:
    To: InferenceExecutionConfig
    Type: Map
    Schema:
      mode: Mode
  name: ModelName
  primary_container:
    To: PrimaryContainer
    Type: Map
    Schema:
      container_hostname: ContainerHostname
      environment: Environment
      image: Image
      image_config:
        To: ImageConfig
        Type: Map
        Schema:
          repository_access_mode: RepositoryAccessMode
          repository_auth_config:
            To: RepositoryAuthConfig
            Type: Map
            Schema:
              repository_credentials_provider_arn: RepositoryCredentialsProviderArn
      inference_specification_name: InferenceSpecificationName
      mode: Mode
      model_data_source:
        To: ModelDataSource
        Type: Map
        Schema:
          s3_data_source:
            To: S3DataSource
            Type: Map
            Schema:
              compression_type: CompressionType
              model_access_config:
                To: ModelAccessConfig
                Type: Map
                Schema:
                  accept_eula: AcceptEula
              s3_data_type: S3DataType
              s3_uri: S3Uri
      model_data_url: ModelDataUrl
      model_package_name: ModelPackageName
      multi_model_config:
        To: MultiModelConfig
        Type: Map
        Schema:
          model_cache_setting: ModelCacheSetting
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnets: Subnets
Attributes:
  arn: {Value: ref()}
  id: {Value: 'att("ModelName")'}
  name: ModelName
# Unmapped: container.additional_model_data_source, primary_container.additional_model_data_source
