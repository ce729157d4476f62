Version: 1
Draft: true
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
      sql_application_configuration:
        To: SqlApplicationConfiguration
        Type: Map
        Schema:
          input:
            To: Inputs
            Type: List
            Schema:
              input_parallelism:
                To: InputParallelism
                Type: Map
                Schema:
                  count: Count
              input_processing_configuration:
                To: InputProcessingConfiguration
                Type: Map
                Schema:
                  input_lambda_processor:
                    To: InputLambdaProcessor
                    Type: Map
                    Schema:
                      resource_arn: ResourceARN
              input_schema:
                To: InputSchema
                Type: Map
                Schema:
                  record_column:
                    To: RecordColumns
                    Type: List
                    Schema:
                      mapping: Mapping
                      name: Name
                      sql_type: SqlType
                  record_encoding: RecordEncoding
                  record_format:
                    To: RecordFormat
                    Type: Map
                    Schema:
                      mapping_parameters:
                        To: MappingParameters
                        Type: Map
                        Schema:
                          csv_mapping_parameters:
                            To: CSVMappingParameters
                            Type: Map
                            Schema:
                              record_column_delimiter: RecordColumnDelimiter
                              record_row_delimiter: RecordRowDelimiter
                          json_mapping_parameters:
                            To: JSONMappingParameters
                            Type: Map
                            Schema:
                              record_row_path: RecordRowPath
                      record_format_type: RecordFormatType
              kinesis_firehose_input:
                To: KinesisFirehoseInput
                Type: Map
                Schema:
                  resource_arn: ResourceARN
              kinesis_streams_input:
                To: KinesisStreamsInput
                Type: Map
                Schema:
                  resource_arn: ResourceARN
              name_prefix: NamePrefix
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
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: application_configuration.run_configuration, application_configuration.sql_application_configuration.input.input_starting_position_configuration, application_configuration.sql_application_configuration.output, application_configuration.sql_application_configuration.reference_data_source, cloudwatch_logging_options, force_stop, start_application
