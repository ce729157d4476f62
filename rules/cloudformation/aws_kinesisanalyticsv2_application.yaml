Version: 1
ResourceType: {From: aws_kinesisanalyticsv2_application, To: AWS::KinesisAnalyticsV2::Application}
Properties:
  application_configuration:
    To: ApplicationConfiguration
    Type: Map
    Schema:
      application_code_configuration:
        To: ApplicationCodeConfiguration
        Type: Map
        Schema:
          code_content:
            To: CodeContent
            Type: Map
            Schema:
              s3_content_location:
                To: S3ContentLocation
                Type: Map
                Schema:
                  bucket_arn: BucketARN
                  file_key: FileKey
                  object_version: ObjectVersion
              text_content: TextContent
          code_content_type: CodeContentType
      application_encryption_configuration:
        To: ApplicationEncryptionConfiguration
        Type: Map
        Schema:
          key_id: KeyId
          key_type: KeyType
      application_snapshot_configuration:
        To: ApplicationSnapshotConfiguration
        Type: Map
        Schema:
          snapshots_enabled: SnapshotsEnabled
      environment_properties:
        To: EnvironmentProperties
        Type: Map
        Schema:
          property_group:
            To: PropertyGroups
            Type: List
            Schema:
              property_group_id: PropertyGroupId
              property_map: PropertyMap
      flink_application_configuration:
        To: FlinkApplicationConfiguration
        Type: Map
        Schema:
          checkpoint_configuration:
            To: CheckpointConfiguration
            Type: Map
            Schema:
              checkpoint_interval: CheckpointInterval
              checkpointing_enabled: CheckpointingEnabled
              configuration_type: ConfigurationType
              min_pause_between_checkpoints: MinPauseBetweenCheckpoints
          monitoring_configuration:
            To: MonitoringConfiguration
            Type: Map
            Schema:
              configuration_type: ConfigurationType
              log_level: LogLevel
              metrics_level: MetricsLevel
          parallelism_configuration:
            To: ParallelismConfiguration
            Type: Map
            Schema:
              auto_scaling_enabled: AutoScalingEnabled
              configuration_type: ConfigurationType
              parallelism: Parallelism
              parallelism_per_kpu: ParallelismPerKPU
      vpc_configuration:
        To: VpcConfigurations
        Type: List
        Schema:
          security_group_ids: SecurityGroupIds
          subnet_ids: SubnetIds
  application_mode: ApplicationMode
  description: ApplicationDescription
  name: ApplicationName
  runtime_environment: RuntimeEnvironment
  service_execution_role: ServiceExecutionRole
  force_stop: {OnDelete: the stack does not force an application to stop; stop it first if it does not answer}
  start_application: {Only: [false], Harmless: a stack does not start an application, Unsupported: CloudFormation does not start an application}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"arn:${partition}:kinesisanalytics:${region}:${account}:application/${ref()}"'}
  arn: {Value: '"arn:${partition}:kinesisanalytics:${region}:${account}:application/${ref()}"'}
Resources:
  Logging:
    Type: AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption
    When: given(self.cloudwatch_logging_options)
    Set:
      ApplicationName: ref()
      CloudWatchLoggingOption.LogStreamARN: self.cloudwatch_logging_options[0].log_stream_arn
