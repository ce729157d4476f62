Version: 1
ResourceType: {From: aws_kinesis_firehose_delivery_stream, To: AWS::KinesisFirehose::DeliveryStream}
Properties:
  name: DeliveryStreamName
  destination: {Only: [s3, extended_s3, http_endpoint], Harmless: the block that is set says the same}
  kinesis_source_configuration:
    To: KinesisStreamSourceConfiguration
    Type: Map
    Schema:
      kinesis_stream_arn: KinesisStreamARN
      role_arn: RoleARN
  server_side_encryption:
    Type: Map
    Schema:
      enabled: {Default: false}
      key_type: {To: DeliveryStreamEncryptionConfigurationInput.KeyType, Default: AWS_OWNED_CMK, When: block.enabled}
      key_arn: {To: DeliveryStreamEncryptionConfigurationInput.KeyARN, When: block.enabled}
  tags: {To: Tags, Handler: tags_dict_to_list}
  extended_s3_configuration:
    To: ExtendedS3DestinationConfiguration
    Type: Map
    Schema:
      bucket_arn: BucketARN
      role_arn: RoleARN
      prefix: Prefix
      error_output_prefix: ErrorOutputPrefix
      compression_format: {To: CompressionFormat, Default: UNCOMPRESSED}
      kms_key_arn: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN
      buffering_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
      buffering_size: {To: BufferingHints.SizeInMBs, Default: 5}
      buffer_interval: BufferingHints.IntervalInSeconds
      buffer_size: BufferingHints.SizeInMBs
      cloudwatch_logging_options:
        To: CloudWatchLoggingOptions
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          log_group_name: LogGroupName
          log_stream_name: LogStreamName
      processing_configuration:
        To: ProcessingConfiguration
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          processors:
            To: Processors
            Type: List
            Schema:
              type: Type
              parameters:
                To: Parameters
                Type: List
                Schema:
                  parameter_name: ParameterName
                  parameter_value: ParameterValue
      custom_time_zone: CustomTimeZone
      file_extension: FileExtension
      s3_backup_mode: {To: S3BackupMode, Default: Disabled}
      s3_backup_configuration:
        To: S3BackupConfiguration
        Type: Map
        Schema:
          bucket_arn: BucketARN
          role_arn: RoleARN
          prefix: Prefix
          error_output_prefix: ErrorOutputPrefix
          compression_format: {To: CompressionFormat, Default: UNCOMPRESSED}
          kms_key_arn: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN
          buffering_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
          buffering_size: {To: BufferingHints.SizeInMBs, Default: 5}
          buffer_interval: BufferingHints.IntervalInSeconds
          buffer_size: BufferingHints.SizeInMBs
          cloudwatch_logging_options:
            To: CloudWatchLoggingOptions
            Type: Map
            Schema:
              enabled: {To: Enabled, Default: false}
              log_group_name: LogGroupName
              log_stream_name: LogStreamName
      dynamic_partitioning_configuration:
        To: DynamicPartitioningConfiguration
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          retry_duration: {To: RetryOptions.DurationInSeconds, Default: 300}
      data_format_conversion_configuration:
        To: DataFormatConversionConfiguration
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: true}
          input_format_configuration:
            To: InputFormatConfiguration
            Type: Map
            Schema:
              deserializer:
                To: Deserializer
                Type: Map
                Schema:
                  hive_json_ser_de:
                    To: HiveJsonSerDe
                    Type: Map
                    Schema:
                      timestamp_formats: TimestampFormats
                  open_x_json_ser_de:
                    To: OpenXJsonSerDe
                    Type: Map
                    Schema:
                      case_insensitive: {To: CaseInsensitive, Default: true}
                      column_to_json_key_mappings: ColumnToJsonKeyMappings
                      convert_dots_in_json_keys_to_underscores: ConvertDotsInJsonKeysToUnderscores
          output_format_configuration:
            To: OutputFormatConfiguration
            Type: Map
            Schema:
              serializer:
                To: Serializer
                Type: Map
                Schema:
                  orc_ser_de:
                    To: OrcSerDe
                    Type: Map
                    Schema:
                      compression: {To: Compression, Default: SNAPPY}
                      block_size_bytes: BlockSizeBytes
                      stripe_size_bytes: StripeSizeBytes
                      format_version: FormatVersion
                      dictionary_key_threshold: {To: DictionaryKeyThreshold, Default: 0}
                  parquet_ser_de:
                    To: ParquetSerDe
                    Type: Map
                    Schema:
                      compression: {To: Compression, Default: SNAPPY}
                      block_size_bytes: BlockSizeBytes
                      enable_dictionary_compression: {To: EnableDictionaryCompression, Default: false}
                      max_padding_bytes: MaxPaddingBytes
                      page_size_bytes: PageSizeBytes
                      writer_version: WriterVersion
          schema_configuration:
            To: SchemaConfiguration
            Type: Map
            Schema:
              catalog_id: CatalogId
              database_name: DatabaseName
              region: Region
              role_arn: RoleARN
              table_name: TableName
              version_id: {To: VersionId, Default: LATEST}
  http_endpoint_configuration:
    To: HttpEndpointDestinationConfiguration
    Type: Map
    Schema:
      url: EndpointConfiguration.Url
      name: EndpointConfiguration.Name
      access_key: {To: EndpointConfiguration.AccessKey, Secret: true}
      role_arn: RoleARN
      retry_duration: {To: RetryOptions.DurationInSeconds, Default: 300}
      s3_backup_mode: {To: S3BackupMode, Default: FailedDataOnly}
      buffering_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
      buffering_size: {To: BufferingHints.SizeInMBs, Default: 5}
      cloudwatch_logging_options:
        To: CloudWatchLoggingOptions
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          log_group_name: LogGroupName
          log_stream_name: LogStreamName
      processing_configuration:
        To: ProcessingConfiguration
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          processors:
            To: Processors
            Type: List
            Schema:
              type: Type
              parameters:
                To: Parameters
                Type: List
                Schema:
                  parameter_name: ParameterName
                  parameter_value: ParameterValue
      request_configuration:
        To: RequestConfiguration
        Type: Map
        Schema:
          content_encoding: {To: ContentEncoding, Default: NONE}
          common_attributes:
            To: CommonAttributes
            Type: List
            Schema:
              name: AttributeName
              value: AttributeValue
      secrets_manager_configuration:
        To: SecretsManagerConfiguration
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: false}
          role_arn: RoleARN
          secret_arn: SecretARN
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_arn: BucketARN
          role_arn: RoleARN
          prefix: Prefix
          error_output_prefix: ErrorOutputPrefix
          compression_format: {To: CompressionFormat, Default: UNCOMPRESSED}
          kms_key_arn: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN
          buffering_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
          buffering_size: {To: BufferingHints.SizeInMBs, Default: 5}
          cloudwatch_logging_options:
            To: CloudWatchLoggingOptions
            Type: Map
            Schema:
              enabled: {To: Enabled, Default: false}
              log_group_name: LogGroupName
              log_stream_name: LogStreamName
Let:
  arn: '"arn:${partition}:firehose:${region}:${account}:deliverystream/${self.name}"'
Set:
  DeliveryStreamType: 'given(self.kinesis_source_configuration) ? "KinesisStreamAsSource" : "DirectPut"'
# Before provider 5, s3_configuration stood at the top for every destination.
Cases:
  - When: given(self.s3_configuration) && self.destination == "s3"
    Properties:
      s3_configuration:
        To: S3DestinationConfiguration
        Type: Map
        Schema:
          bucket_arn: BucketARN
          role_arn: RoleARN
          prefix: Prefix
          error_output_prefix: ErrorOutputPrefix
          compression_format: {To: CompressionFormat, Default: UNCOMPRESSED}
          kms_key_arn: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN
          buffer_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
          buffer_size: {To: BufferingHints.SizeInMBs, Default: 5}
          cloudwatch_logging_options:
            To: CloudWatchLoggingOptions
            Type: Map
            Schema:
              enabled: {To: Enabled, Default: false}
              log_group_name: LogGroupName
              log_stream_name: LogStreamName
  - When: given(self.s3_configuration) && self.destination == "http_endpoint"
    Properties:
      s3_configuration:
        To: HttpEndpointDestinationConfiguration.S3Configuration
        Type: Map
        Schema:
          bucket_arn: BucketARN
          role_arn: RoleARN
          prefix: Prefix
          error_output_prefix: ErrorOutputPrefix
          compression_format: {To: CompressionFormat, Default: UNCOMPRESSED}
          kms_key_arn: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN
          buffer_interval: {To: BufferingHints.IntervalInSeconds, Default: 300}
          buffer_size: {To: BufferingHints.SizeInMBs, Default: 5}
          cloudwatch_logging_options:
            To: CloudWatchLoggingOptions
            Type: Map
            Schema:
              enabled: {To: Enabled, Default: false}
              log_group_name: LogGroupName
              log_stream_name: LogStreamName
Attributes:
  id: {To: Arn, Detached: arn}
  arn: {To: Arn, Detached: arn}
Checked:
  Against: requests
  Differences:
    - Sent: [DataFormatConversionConfiguration.Enabled=false, ProcessingConfiguration.Enabled=false, NoEncryptionConfig=NoEncryption]
      Reason: the provider switches off what is not configured, and Firehose does not do it unless asked
    - Sent: [Parameters.NumberOfRetries=3, Parameters.BufferIntervalInSeconds=60, Parameters.BufferSizeInMBs=1]
      Reason: these are Firehose's defaults for a function that transforms records
    - Sent: [CustomTimeZone=UTC, ConvertDotsInJsonKeysToUnderscores=false]
      Reason: these are Firehose's defaults
    - Sent: [BlockSizeBytes=268435456, MaxPaddingBytes=0, PageSizeBytes=1048576, WriterVersion=V1]
      Reason: these are Firehose's defaults for Parquet
    - Sent: [BloomFilterFalsePositiveProbability=0.05, EnablePadding=false, PaddingTolerance=0.05, RowIndexStride=10000, FormatVersion=V0_12, StripeSizeBytes=67108864]
      Reason: these are Firehose's defaults for ORC
    - ReadBack: [server_side_encryption.key_type=CUSTOMER_MANAGED_CMK]
      Reason: with encryption off there is no key, and the state has the default type
