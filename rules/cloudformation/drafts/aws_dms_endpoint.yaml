Version: 1
Draft: true
ResourceType: {From: aws_dms_endpoint, To: AWS::DMS::Endpoint}
Properties:
  certificate_arn: CertificateArn
  database_name: DatabaseName
  elasticsearch_settings:
    To: ElasticsearchSettings
    Type: Map
    Schema:
      endpoint_uri: EndpointUri
      error_retry_duration: ErrorRetryDuration
      full_load_error_percentage: FullLoadErrorPercentage
      service_access_role_arn: ServiceAccessRoleArn
  endpoint_id: EndpointIdentifier
  endpoint_type: EndpointType
  engine_name: EngineName
  extra_connection_attributes: ExtraConnectionAttributes
  kafka_settings:
    To: KafkaSettings
    Type: Map
    Schema:
      broker: Broker
      include_control_details: IncludeControlDetails
      include_null_and_empty: IncludeNullAndEmpty
      include_partition_value: IncludePartitionValue
      include_table_alter_operations: IncludeTableAlterOperations
      include_transaction_details: IncludeTransactionDetails
      message_format: MessageFormat
      message_max_bytes: MessageMaxBytes
      no_hex_prefix: NoHexPrefix
      partition_include_schema_table: PartitionIncludeSchemaTable
      sasl_password: {To: SaslPassword, Secret: true}
      sasl_username: SaslUserName
      security_protocol: SecurityProtocol
      ssl_ca_certificate_arn: SslCaCertificateArn
      ssl_client_certificate_arn: SslClientCertificateArn
      ssl_client_key_arn: SslClientKeyArn
      ssl_client_key_password: {To: SslClientKeyPassword, Secret: true}
      topic: Topic
  kinesis_settings:
    To: KinesisSettings
    Type: Map
    Schema:
      include_control_details: IncludeControlDetails
      include_null_and_empty: IncludeNullAndEmpty
      include_partition_value: IncludePartitionValue
      include_table_alter_operations: IncludeTableAlterOperations
      include_transaction_details: IncludeTransactionDetails
      message_format: MessageFormat
      partition_include_schema_table: PartitionIncludeSchemaTable
      service_access_role_arn: ServiceAccessRoleArn
      stream_arn: StreamArn
  kms_key_arn: KmsKeyId
  mongodb_settings:
    To: MongoDbSettings
    Type: Map
    Schema:
      auth_mechanism: AuthMechanism
      auth_source: AuthSource
      auth_type: AuthType
      docs_to_investigate: DocsToInvestigate
      extract_doc_id: ExtractDocId
      nesting_level: NestingLevel
  mysql_settings:
    To: MySqlSettings
    Type: Map
    Schema:
      after_connect_script: AfterConnectScript
      clean_source_metadata_on_mismatch: CleanSourceMetadataOnMismatch
      events_poll_interval: EventsPollInterval
      max_file_size: MaxFileSize
      parallel_load_threads: ParallelLoadThreads
      server_timezone: ServerTimezone
      target_db_type: TargetDbType
  oracle_settings:
    To: OracleSettings
    Type: Map
    Schema:
      access_alternate_directly: AccessAlternateDirectly
      add_supplemental_logging: AddSupplementalLogging
      additional_archived_log_dest_id: AdditionalArchivedLogDestId
      archived_log_dest_id: ArchivedLogDestId
      archived_logs_only: ArchivedLogsOnly
      asm_password: {To: AsmPassword, Secret: true}
      asm_server: AsmServer
      asm_user: AsmUser
      char_length_semantics: CharLengthSemantics
      direct_path_no_log: DirectPathNoLog
      direct_path_parallel_load: DirectPathParallelLoad
      enable_homogenous_tablespace: EnableHomogenousTablespace
      extra_archived_log_dest_ids: ExtraArchivedLogDestIds
      number_datatype_scale: NumberDatatypeScale
      oracle_path_prefix: OraclePathPrefix
      parallel_asm_read_threads: ParallelAsmReadThreads
      read_ahead_blocks: ReadAheadBlocks
      read_table_space_name: ReadTableSpaceName
      replace_path_prefix: ReplacePathPrefix
      retry_interval: RetryInterval
      secrets_manager_oracle_asm_access_role_arn: SecretsManagerOracleAsmAccessRoleArn
      secrets_manager_oracle_asm_secret_id: SecretsManagerOracleAsmSecretId
      security_db_encryption: SecurityDbEncryption
      security_db_encryption_name: SecurityDbEncryptionName
      spatial_data_option_to_geo_json_function_name: SpatialDataOptionToGeoJsonFunctionName
      standby_delay_time: StandbyDelayTime
      use_alternate_folder_for_online: UseAlternateFolderForOnline
      use_bfile: UseBFile
      use_direct_path_full_load: UseDirectPathFullLoad
      use_logminer_reader: UseLogminerReader
      use_path_prefix: UsePathPrefix
  password: {To: Password, Secret: true}
  port: Port
  postgres_settings:
    To: PostgreSqlSettings
    Type: Map
    Schema:
      after_connect_script: AfterConnectScript
      babelfish_database_name: BabelfishDatabaseName
      capture_ddls: CaptureDdls
      database_mode: DatabaseMode
      ddl_artifacts_schema: DdlArtifactsSchema
      execute_timeout: ExecuteTimeout
      fail_tasks_on_lob_truncation: FailTasksOnLobTruncation
      heartbeat_enable: HeartbeatEnable
      heartbeat_frequency: HeartbeatFrequency
      heartbeat_schema: HeartbeatSchema
      map_boolean_as_boolean: MapBooleanAsBoolean
      max_file_size: MaxFileSize
      plugin_name: PluginName
      slot_name: SlotName
  redis_settings:
    To: RedisSettings
    Type: Map
    Schema:
      auth_password: {To: AuthPassword, Secret: true}
      auth_type: AuthType
      auth_user_name: AuthUserName
      port: Port
      server_name: ServerName
      ssl_ca_certificate_arn: SslCaCertificateArn
      ssl_security_protocol: SslSecurityProtocol
  redshift_settings:
    To: RedshiftSettings
    Type: Map
    Schema:
      bucket_folder: BucketFolder
      bucket_name: BucketName
      encryption_mode: EncryptionMode
      server_side_encryption_kms_key_id: ServerSideEncryptionKmsKeyId
      service_access_role_arn: ServiceAccessRoleArn
  server_name: ServerName
  ssl_mode: SslMode
  tags: {To: Tags, Handler: tags_dict_to_list}
  username: Username
Attributes:
  endpoint_arn: {Value: ref()}
  id: {Value: 'self.endpoint_id'}
# Unmapped: elasticsearch_settings.use_new_mapping_type, kafka_settings.sasl_mechanism, kinesis_settings.use_large_integer_value, mongodb_settings.use_update_lookup, mysql_settings.authentication_method, mysql_settings.execute_timeout, mysql_settings.service_access_role_arn, oracle_settings.allow_selected_nested_tables, oracle_settings.authentication_method, oracle_settings.convert_timestamp_with_zone_to_utc, oracle_settings.fail_task_on_lob_truncation, oracle_settings.open_transaction_window, oracle_settings.trim_space_in_char, pause_replication_tasks, postgres_settings.authentication_method, postgres_settings.map_jsonb_as_clob, postgres_settings.map_long_varchar_as, postgres_settings.service_access_role_arn, secrets_manager_access_role_arn, secrets_manager_arn, service_access_role
