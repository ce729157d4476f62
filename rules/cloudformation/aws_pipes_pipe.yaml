Version: 1
ResourceType: {From: aws_pipes_pipe, To: AWS::Pipes::Pipe}
Properties:
  description: {To: Description, Default: "Managed by Terraform"}
  desired_state: {To: DesiredState, Default: RUNNING}
  role_arn: RoleArn
  source: Source
  target: Target
  enrichment: Enrichment
  kms_key_identifier: KmsKeyIdentifier
  tags: Tags
  enrichment_parameters:
    To: EnrichmentParameters
    Type: Map
    Schema:
      input_template: InputTemplate
      http_parameters:
        To: HttpParameters
        Type: Map
        Schema:
          header_parameters: HeaderParameters
          path_parameter_values: PathParameterValues
          query_string_parameters: QueryStringParameters
  log_configuration:
    To: LogConfiguration
    Type: Map
    Schema:
      level: Level
      include_execution_data: IncludeExecutionData
      cloudwatch_logs_log_destination:
        To: CloudwatchLogsLogDestination
        Type: Map
        Schema:
          log_group_arn: LogGroupArn
      firehose_log_destination:
        To: FirehoseLogDestination
        Type: Map
        Schema:
          delivery_stream_arn: DeliveryStreamArn
      s3_log_destination:
        To: S3LogDestination
        Type: Map
        Schema:
          bucket_name: BucketName
          bucket_owner: BucketOwner
          output_format: OutputFormat
          prefix: Prefix
  source_parameters:
    To: SourceParameters
    Type: Map
    Schema:
      filter_criteria:
        To: FilterCriteria
        Type: Map
        Schema:
          filter:
            To: Filters
            Type: List
            Schema:
              pattern: Pattern
      sqs_queue_parameters:
        To: SqsQueueParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
      dynamodb_stream_parameters:
        To: DynamoDBStreamParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
          starting_position: StartingPosition
          dead_letter_config:
            To: DeadLetterConfig
            Type: Map
            Schema:
              arn: Arn
          maximum_record_age_in_seconds: MaximumRecordAgeInSeconds
          maximum_retry_attempts: {To: MaximumRetryAttempts, ZeroIsUnset: true}
          on_partial_batch_item_failure: OnPartialBatchItemFailure
          parallelization_factor: ParallelizationFactor
      kinesis_stream_parameters:
        To: KinesisStreamParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
          starting_position: StartingPosition
          dead_letter_config:
            To: DeadLetterConfig
            Type: Map
            Schema:
              arn: Arn
          maximum_record_age_in_seconds: MaximumRecordAgeInSeconds
          maximum_retry_attempts: {To: MaximumRetryAttempts, ZeroIsUnset: true}
          on_partial_batch_item_failure: OnPartialBatchItemFailure
          parallelization_factor: ParallelizationFactor
          starting_position_timestamp: StartingPositionTimestamp
      activemq_broker_parameters:
        To: ActiveMQBrokerParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
          queue_name: QueueName
          credentials:
            To: Credentials
            Type: Map
            Schema:
              basic_auth: BasicAuth
      rabbitmq_broker_parameters:
        To: RabbitMQBrokerParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
          queue_name: QueueName
          virtual_host: VirtualHost
          credentials:
            To: Credentials
            Type: Map
            Schema:
              basic_auth: BasicAuth
      managed_streaming_kafka_parameters:
        To: ManagedStreamingKafkaParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: {To: MaximumBatchingWindowInSeconds, ZeroIsUnset: true}
          topic_name: TopicName
          starting_position: StartingPosition
          consumer_group_id: ConsumerGroupID
          credentials:
            To: Credentials
            Type: Map
            Schema:
              client_certificate_tls_auth: ClientCertificateTlsAuth
              sasl_scram_512_auth: SaslScram512Auth
  target_parameters:
    To: TargetParameters
    Type: Map
    Schema:
      input_template: InputTemplate
      cloudwatch_logs_parameters:
        To: CloudWatchLogsParameters
        Type: Map
        Schema:
          log_stream_name: LogStreamName
          timestamp: Timestamp
      eventbridge_event_bus_parameters:
        To: EventBridgeEventBusParameters
        Type: Map
        Schema:
          detail_type: DetailType
          endpoint_id: EndpointId
          resources: Resources
          source: Source
          time: Time
      http_parameters:
        To: HttpParameters
        Type: Map
        Schema:
          header_parameters: HeaderParameters
          path_parameter_values: PathParameterValues
          query_string_parameters: QueryStringParameters
      kinesis_stream_parameters:
        To: KinesisStreamParameters
        Type: Map
        Schema:
          partition_key: PartitionKey
      lambda_function_parameters:
        To: LambdaFunctionParameters
        Type: Map
        Schema:
          invocation_type: InvocationType
      sqs_queue_parameters:
        To: SqsQueueParameters
        Type: Map
        Schema:
          message_deduplication_id: MessageDeduplicationId
          message_group_id: MessageGroupId
      step_function_state_machine_parameters:
        To: StepFunctionStateMachineParameters
        Type: Map
        Schema:
          invocation_type: InvocationType
      ecs_task_parameters:
        To: EcsTaskParameters
        Type: Map
        Schema:
          task_definition_arn: TaskDefinitionArn
          task_count: {To: TaskCount, ZeroIsUnset: true}
          launch_type: LaunchType
          platform_version: PlatformVersion
          network_configuration:
            To: NetworkConfiguration
            Type: Map
            Schema:
              aws_vpc_configuration:
                To: AwsvpcConfiguration
                Type: Map
                Schema:
                  subnets: Subnets
                  security_groups: SecurityGroups
                  assign_public_ip: AssignPublicIp
          overrides:
            To: Overrides
            Type: Map
            Schema:
              container_override:
                To: ContainerOverrides
                Type: List
                Schema:
                  name: Name
                  command: Command
                  cpu: {To: Cpu, Default: 0}
                  memory: {To: Memory, Default: 0}
                  memory_reservation: {To: MemoryReservation, Default: 0}
                  environment:
                    To: Environment
                    Type: List
                    Schema:
                      name: Name
                      value: Value
Let:
  name: 'first(self.name, unique_name(first(self.name_prefix, "terraform-")))'
Set: {Name: name}
Attributes:
  id: {Value: ref()}
  name: {Value: ref(), Detached: name}
  arn: {To: Arn, Detached: '"arn:${partition}:pipes:${region}:${account}:pipe/${name}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [TaskCount=0]
      Reason: the API takes no count below 1, so Terraform makes no such pipe, and the template has the default of 1
