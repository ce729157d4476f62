Version: 1
Draft: true
ResourceType: {From: aws_athena_workgroup, To: AWS::Athena::WorkGroup}
Properties:
  configuration:
    To: WorkGroupConfiguration
    Type: Map
    Schema:
      bytes_scanned_cutoff_per_query: BytesScannedCutoffPerQuery
      customer_content_encryption_configuration:
        To: CustomerContentEncryptionConfiguration
        Type: Map
        Schema:
          kms_key: KmsKey
      enforce_workgroup_configuration: EnforceWorkGroupConfiguration
      engine_version:
        To: EngineVersion
        Type: Map
        Schema:
          selected_engine_version: SelectedEngineVersion
      execution_role: ExecutionRole
      managed_query_results_configuration:
        To: ManagedQueryResultsConfiguration
        Type: Map
        Schema:
          enabled: Enabled
          encryption_configuration:
            To: EncryptionConfiguration
            Type: Map
            Schema:
              kms_key: KmsKey
      monitoring_configuration:
        To: MonitoringConfiguration
        Type: Map
        Schema:
          cloud_watch_logging_configuration:
            To: CloudWatchLoggingConfiguration
            Type: Map
            Schema:
              enabled: Enabled
              log_group: LogGroup
              log_stream_name_prefix: LogStreamNamePrefix
          managed_logging_configuration:
            To: ManagedLoggingConfiguration
            Type: Map
            Schema:
              enabled: Enabled
              kms_key: KmsKey
          s3_logging_configuration:
            To: S3LoggingConfiguration
            Type: Map
            Schema:
              enabled: Enabled
              kms_key: KmsKey
              log_location: LogLocation
      publish_cloudwatch_metrics_enabled: PublishCloudWatchMetricsEnabled
      requester_pays_enabled: RequesterPaysEnabled
      result_configuration:
        To: ResultConfiguration
        Type: Map
        Schema:
          acl_configuration:
            To: AclConfiguration
            Type: Map
            Schema:
              s3_acl_option: S3AclOption
          encryption_configuration:
            To: EncryptionConfiguration
            Type: Map
            Schema:
              encryption_option: EncryptionOption
          expected_bucket_owner: ExpectedBucketOwner
          output_location: OutputLocation
  description: Description
  name: Name
  state: State
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: configuration.enable_minimum_encryption_configuration, configuration.identity_center_configuration, configuration.monitoring_configuration.cloud_watch_logging_configuration.log_type, configuration.query_results_s3_access_grants_configuration, configuration.result_configuration.encryption_configuration.kms_key_arn, force_destroy
