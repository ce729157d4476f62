Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_endpoint_configuration, To: AWS::SageMaker::EndpointConfig}
Properties:
  async_inference_config:
    To: AsyncInferenceConfig
    Type: Map
    Schema:
      client_config:
        To: ClientConfig
        Type: Map
        Schema:
          max_concurrent_invocations_per_instance: MaxConcurrentInvocationsPerInstance
      output_config:
        To: OutputConfig
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
          notification_config:
            To: NotificationConfig
            Type: Map
            Schema:
              error_topic: ErrorTopic
              include_inference_response_in: IncludeInferenceResponseIn
              success_topic: SuccessTopic
          s3_failure_path: S3FailurePath
          s3_output_path: S3OutputPath
  data_capture_config:
    To: DataCaptureConfig
    Type: Map
    Schema:
      capture_content_type_header:
        To: CaptureContentTypeHeader
        Type: Map
        Schema:
          csv_content_types: CsvContentTypes
          json_content_types: JsonContentTypes
      capture_options:
        To: CaptureOptions
        Type: List
        Schema:
          capture_mode: CaptureMode
      destination_s3_uri: DestinationS3Uri
      enable_capture: EnableCapture
      initial_sampling_percentage: InitialSamplingPercentage
      kms_key_id: KmsKeyId
  execution_role_arn: ExecutionRoleArn
  kms_key_arn: KmsKeyId
  name: EndpointConfigName
  production_variants:
    To: ProductionVariants
    Type: List
    Schema:
      container_startup_health_check_timeout_in_seconds: ContainerStartupHealthCheckTimeoutInSeconds
      enable_ssm_access: EnableSSMAccess
      inference_ami_version: InferenceAmiVersion
      initial_instance_count: InitialInstanceCount
      initial_variant_weight: InitialVariantWeight
      instance_type: InstanceType
      managed_instance_scaling:
        To: ManagedInstanceScaling
        Type: Map
        Schema:
          max_instance_count: MaxInstanceCount
          min_instance_count: MinInstanceCount
          status: Status
      model_data_download_timeout_in_seconds: ModelDataDownloadTimeoutInSeconds
      model_name: ModelName
      routing_config:
        To: RoutingConfig
        Type: Map
        Schema:
          routing_strategy: RoutingStrategy
      serverless_config:
        To: ServerlessConfig
        Type: Map
        Schema:
          max_concurrency: MaxConcurrency
          memory_size_in_mb: MemorySizeInMB
          provisioned_concurrency: ProvisionedConcurrency
      variant_name: VariantName
      volume_size_in_gb: VolumeSizeInGB
  shadow_production_variants:
    To: ShadowProductionVariants
    Type: List
    Schema:
      container_startup_health_check_timeout_in_seconds: ContainerStartupHealthCheckTimeoutInSeconds
      enable_ssm_access: EnableSSMAccess
      inference_ami_version: InferenceAmiVersion
      initial_instance_count: InitialInstanceCount
      initial_variant_weight: InitialVariantWeight
      instance_type: InstanceType
      managed_instance_scaling:
        To: ManagedInstanceScaling
        Type: Map
        Schema:
          max_instance_count: MaxInstanceCount
          min_instance_count: MinInstanceCount
          status: Status
      model_data_download_timeout_in_seconds: ModelDataDownloadTimeoutInSeconds
      model_name: ModelName
      routing_config:
        To: RoutingConfig
        Type: Map
        Schema:
          routing_strategy: RoutingStrategy
      serverless_config:
        To: ServerlessConfig
        Type: Map
        Schema:
          max_concurrency: MaxConcurrency
          memory_size_in_mb: MemorySizeInMB
          provisioned_concurrency: ProvisionedConcurrency
      variant_name: VariantName
      volume_size_in_gb: VolumeSizeInGB
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: 'att("EndpointConfigName")'}
  name: EndpointConfigName
# Unmapped: name_prefix, production_variants.accelerator_type, production_variants.core_dump_config, shadow_production_variants.accelerator_type, shadow_production_variants.core_dump_config
