Version: 1
Draft: true
ResourceType: {From: aws_lambda_event_source_mapping, To: AWS::Lambda::EventSourceMapping}
Properties:
  amazon_managed_kafka_event_source_config:
    To: AmazonManagedKafkaEventSourceConfig
    Type: Map
    Schema:
      consumer_group_id: ConsumerGroupId
      schema_registry_config:
        To: SchemaRegistryConfig
        Type: Map
        Schema:
          access_config:
            To: AccessConfigs
            Type: List
            Schema:
              type: Type
              uri: URI
          event_record_format: EventRecordFormat
          schema_registry_uri: SchemaRegistryURI
          schema_validation_config:
            To: SchemaValidationConfigs
            Type: List
            Schema:
              attribute: Attribute
  batch_size: BatchSize
  bisect_batch_on_function_error: BisectBatchOnFunctionError
  document_db_event_source_config:
    To: DocumentDBEventSourceConfig
    Type: Map
    Schema:
      collection_name: CollectionName
      database_name: DatabaseName
      full_document: FullDocument
  enabled: Enabled
  event_source_arn: EventSourceArn
  filter_criteria:
    To: FilterCriteria
    Type: Map
    Schema:
      filter:
        To: Filters
        Type: List
        Schema:
          pattern: Pattern
  function_name: FunctionName
  function_response_types: FunctionResponseTypes
  kms_key_arn: KmsKeyArn
  maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
  maximum_record_age_in_seconds: MaximumRecordAgeInSeconds
  maximum_retry_attempts: MaximumRetryAttempts
  metrics_config:
    To: MetricsConfig
    Type: Map
    Schema:
      metrics: Metrics
  parallelization_factor: ParallelizationFactor
  provisioned_poller_config:
    To: ProvisionedPollerConfig
    Type: Map
    Schema:
      maximum_pollers: MaximumPollers
      minimum_pollers: MinimumPollers
      poller_group_name: PollerGroupName
  queues: Queues
  scaling_config:
    To: ScalingConfig
    Type: Map
    Schema:
      maximum_concurrency: MaximumConcurrency
  self_managed_kafka_event_source_config:
    To: SelfManagedKafkaEventSourceConfig
    Type: Map
    Schema:
      consumer_group_id: ConsumerGroupId
      schema_registry_config:
        To: SchemaRegistryConfig
        Type: Map
        Schema:
          access_config:
            To: AccessConfigs
            Type: List
            Schema:
              type: Type
              uri: URI
          event_record_format: EventRecordFormat
          schema_registry_uri: SchemaRegistryURI
          schema_validation_config:
            To: SchemaValidationConfigs
            Type: List
            Schema:
              attribute: Attribute
  source_access_configuration:
    To: SourceAccessConfigurations
    Type: List
    Schema:
      type: Type
      uri: URI
  starting_position: StartingPosition
  starting_position_timestamp: StartingPositionTimestamp
  tags: {To: Tags, Handler: tags_dict_to_list}
  topics: Topics
  tumbling_window_in_seconds: TumblingWindowInSeconds
Attributes:
  arn: EventSourceMappingArn
# Unmapped: destination_config, self_managed_event_source
