Version: 1
Draft: true
ResourceType: {From: aws_emrserverless_application, To: AWS::EMRServerless::Application}
Properties:
  architecture: Architecture
  auto_start_configuration:
    To: AutoStartConfiguration
    Type: Map
    Schema:
      enabled: Enabled
  auto_stop_configuration:
    To: AutoStopConfiguration
    Type: Map
    Schema:
      enabled: Enabled
      idle_timeout_minutes: IdleTimeoutMinutes
  image_configuration:
    To: ImageConfiguration
    Type: Map
    Schema:
      image_uri: ImageUri
  interactive_configuration:
    To: InteractiveConfiguration
    Type: Map
    Schema:
      livy_endpoint_enabled: LivyEndpointEnabled
      studio_enabled: StudioEnabled
  maximum_capacity:
    To: MaximumCapacity
    Type: Map
    Schema:
      cpu: Cpu
      disk: Disk
      memory: Memory
  monitoring_configuration:
    To: MonitoringConfiguration
    Type: Map
    Schema:
      cloudwatch_logging_configuration:
        To: CloudWatchLoggingConfiguration
        Type: Map
        Schema:
          enabled: Enabled
          encryption_key_arn: EncryptionKeyArn
          log_group_name: LogGroupName
          log_stream_name_prefix: LogStreamNamePrefix
      managed_persistence_monitoring_configuration:
        To: ManagedPersistenceMonitoringConfiguration
        Type: Map
        Schema:
          enabled: Enabled
          encryption_key_arn: EncryptionKeyArn
      prometheus_monitoring_configuration:
        To: PrometheusMonitoringConfiguration
        Type: Map
        Schema:
          remote_write_url: RemoteWriteUrl
      s3_monitoring_configuration:
        To: S3MonitoringConfiguration
        Type: Map
        Schema:
          encryption_key_arn: EncryptionKeyArn
          log_uri: LogUri
  name: Name
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
  release_label: ReleaseLabel
  runtime_configuration:
    To: RuntimeConfiguration
    Type: List
    Schema:
      classification: Classification
      properties: Properties
  scheduler_configuration:
    To: SchedulerConfiguration
    Type: Map
    Schema:
      max_concurrent_runs: MaxConcurrentRuns
      queue_timeout_minutes: QueueTimeoutMinutes
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: initial_capacity, job_level_cost_allocation_configuration, monitoring_configuration.cloudwatch_logging_configuration.log_types
