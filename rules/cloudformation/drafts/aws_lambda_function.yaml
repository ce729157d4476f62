Version: 1
Draft: true
ResourceType: {From: aws_lambda_function, To: AWS::Lambda::Function}
Properties:
  architectures: Architectures
  capacity_provider_config:
    To: CapacityProviderConfig
    Type: Map
    Schema:
      lambda_managed_instances_capacity_provider_config:
        To: LambdaManagedInstancesCapacityProviderConfig
        Type: Map
        Schema:
          capacity_provider_arn: CapacityProviderArn
          execution_environment_memory_gib_per_vcpu: ExecutionEnvironmentMemoryGiBPerVCpu
          per_execution_environment_max_concurrency: PerExecutionEnvironmentMaxConcurrency
  code_signing_config_arn: CodeSigningConfigArn
  dead_letter_config:
    To: DeadLetterConfig
    Type: Map
    Schema:
      target_arn: TargetArn
  description: Description
  durable_config:
    To: DurableConfig
    Type: Map
    Schema:
      execution_timeout: ExecutionTimeout
  environment:
    To: Environment
    Type: Map
    Schema:
      variables: Variables
  ephemeral_storage:
    To: EphemeralStorage
    Type: Map
    Schema:
      size: Size
  file_system_config:
    To: FileSystemConfigs
    Type: List
    Schema:
      arn: Arn
      local_mount_path: LocalMountPath
  function_name: FunctionName
  handler: Handler
  image_config:
    To: ImageConfig
    Type: Map
    Schema:
      command: Command
      entry_point: EntryPoint
      working_directory: WorkingDirectory
  kms_key_arn: KmsKeyArn
  layers: Layers
  logging_config:
    To: LoggingConfig
    Type: Map
    Schema:
      application_log_level: ApplicationLogLevel
      log_format: LogFormat
      log_group: LogGroup
      system_log_level: SystemLogLevel
  memory_size: MemorySize
  package_type: PackageType
  reserved_concurrent_executions: ReservedConcurrentExecutions
  role: Role
  runtime: Runtime
  snap_start:
    To: SnapStart
    Type: Map
    Schema:
      apply_on: ApplyOn
  tags: {To: Tags, Handler: tags_dict_to_list}
  tenancy_config:
    To: TenancyConfig
    Type: Map
    Schema:
      tenant_isolation_mode: TenantIsolationMode
  timeout: Timeout
  tracing_config:
    To: TracingConfig
    Type: Map
    Schema:
      mode: Mode
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      ipv6_allowed_for_dual_stack: Ipv6AllowedForDualStack
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: Arn
# Unmapped: code_sha256, durable_config.retention_period, filename, image_uri, publish, publish_to, replace_security_groups_on_destroy, replacement_security_group_ids, s3_bucket, s3_key, s3_object_version, skip_destroy, source_code_hash, source_kms_key_arn
