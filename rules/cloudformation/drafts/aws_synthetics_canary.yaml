Version: 1
Draft: true
ResourceType: {From: aws_synthetics_canary, To: AWS::Synthetics::Canary}
Properties:
  artifact_config:
    To: ArtifactConfig
    Type: Map
    Schema:
      s3_encryption:
        To: S3Encryption
        Type: Map
        Schema:
          encryption_mode: EncryptionMode
          kms_key_arn: KmsKeyArn
  artifact_s3_location: ArtifactS3Location
  execution_role_arn: ExecutionRoleArn
  failure_retention_period: FailureRetentionPeriod
  handler: Code.Handler
  name: Name
  run_config:
    To: RunConfig
    Type: Map
    Schema:
      active_tracing: ActiveTracing
      environment_variables: EnvironmentVariables
      ephemeral_storage: EphemeralStorage
      memory_in_mb: MemoryInMB
      timeout_in_seconds: TimeoutInSeconds
  runtime_version: RuntimeVersion
  s3_bucket: Code.S3Bucket
  s3_key: Code.S3Key
  s3_version: Code.S3ObjectVersion
  schedule:
    To: Schedule
    Type: Map
    Schema:
      duration_in_seconds: DurationInSeconds
      expression: Expression
      retry_config:
        To: RetryConfig
        Type: Map
        Schema:
          max_retries: MaxRetries
  start_canary: StartCanaryAfterCreation
  success_retention_period: SuccessRetentionPeriod
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: VPCConfig
    Type: Map
    Schema:
      ipv6_allowed_for_dual_stack: Ipv6AllowedForDualStack
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: {Value: '"arn:${partition}:synthetics:${region}:${account}:canary:${ref()}"'}
  id: {Value: ref()}
# Unmapped: delete_lambda, zip_file
