Version: 1
Draft: true
ResourceType: {From: aws_pipes_pipe, To: AWS::Pipes::Pipe}
Properties:
  description: Description
  desired_state: DesiredState
  enrichment: Enrichment
  enrichment_parameters:
    To: EnrichmentParameters
    Type: Map
    Schema:
      http_parameters:
        To: HttpParameters
        Type: Map
        Schema:
          header_parameters: HeaderParameters
          path_parameter_values: PathParameterValues
          query_string_parameters: QueryStringParameters
      input_template: InputTemplate
  kms_key_identifier: KmsKeyIdentifier
  log_configuration:
    To: LogConfiguration
    Type: Map
    Schema:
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
      include_execution_data: IncludeExecutionData
      level: Level
      s3_log_destination:
        To: S3LogDestination
        Type: Map
        Schema:
          bucket_name: BucketName
          bucket_owner: BucketOwner
          output_format: OutputFormat
          prefix: Prefix
  name: Name
  role_arn: RoleArn
  source: Source
  source_parameters:
    To: SourceParameters
    Type: Map
    Schema:
      activemq_broker_parameters:
        To: ActiveMQBrokerParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          credentials:
            To: Credentials
            Type: Map
            Schema:
              basic_auth: BasicAuth
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          queue_name: QueueName
      dynamodb_stream_parameters:
        To: DynamoDBStreamParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          dead_letter_config:
            To: DeadLetterConfig
            Type: Map
            Schema:
              arn: Arn
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          maximum_record_age_in_seconds: MaximumRecordAgeInSeconds
          maximum_retry_attempts: MaximumRetryAttempts
          on_partial_batch_item_failure: OnPartialBatchItemFailure
          parallelization_factor: ParallelizationFactor
          starting_position: StartingPosition
      filter_criteria:
        To: FilterCriteria
        Type: Map
        Schema:
          filter:
            To: Filters
            Type: List
            Schema:
              pattern: Pattern
      kinesis_stream_parameters:
        To: KinesisStreamParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          dead_letter_config:
            To: DeadLetterConfig
            Type: Map
            Schema:
              arn: Arn
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          maximum_record_age_in_seconds: MaximumRecordAgeInSeconds
          maximum_retry_attempts: MaximumRetryAttempts
          on_partial_batch_item_failure: OnPartialBatchItemFailure
          parallelization_factor: ParallelizationFactor
          starting_position: StartingPosition
          starting_position_timestamp: StartingPositionTimestamp
      managed_streaming_kafka_parameters:
        To: ManagedStreamingKafkaParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          consumer_group_id: ConsumerGroupID
          credentials:
            To: Credentials
            Type: Map
            Schema:
              client_certificate_tls_auth: ClientCertificateTlsAuth
              sasl_scram_512_auth: SaslScram512Auth
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          starting_position: StartingPosition
          topic_name: TopicName
      rabbitmq_broker_parameters:
        To: RabbitMQBrokerParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          credentials:
            To: Credentials
            Type: Map
            Schema:
              basic_auth: BasicAuth
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          queue_name: QueueName
          virtual_host: VirtualHost
      self_managed_kafka_parameters:
        To: SelfManagedKafkaParameters
        Type: Map
        Schema:
          additional_bootstrap_servers: AdditionalBootstrapServers
          batch_size: BatchSize
          consumer_group_id: ConsumerGroupID
          credentials:
            To: Credentials
            Type: Map
            Schema:
              basic_auth: BasicAuth
              client_certificate_tls_auth: ClientCertificateTlsAuth
              sasl_scram_256_auth: SaslScram256Auth
              sasl_scram_512_auth: SaslScram512Auth
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
          server_root_ca_certificate: ServerRootCaCertificate
          starting_position: StartingPosition
          topic_name: TopicName
          vpc:
            To: Vpc
            Type: Map
            Schema:
              security_groups: SecurityGroup
              subnets: Subnets
      sqs_queue_parameters:
        To: SqsQueueParameters
        Type: Map
        Schema:
          batch_size: BatchSize
          maximum_batching_window_in_seconds: MaximumBatchingWindowInSeconds
  tags: Tags
  target: Target
  target_parameters:
    To: TargetParameters
    Type: Map
    Schema:
      batch_job_parameters:
        To: BatchJobParameters
        Type: Map
        Schema:
          array_properties:
            To: ArrayProperties
            Type: Map
            Schema:
              size: Size
          container_overrides:
            To: ContainerOverrides
            Type: Map
            Schema:
              command: Command
              environment:
                To: Environment
                Type: List
                Schema:
                  name: Name
                  value: Value
              instance_type: InstanceType
              resource_requirement:
                To: ResourceRequirements
                Type: List
                Schema:
                  type: Type
                  value: Value
          depends_on:
            To: DependsOn
            Type: List
            Schema:
              job_id: JobId
              type: Type
          job_definition: JobDefinition
          job_name: JobName
          parameters: Parameters
          retry_strategy:
            To: RetryStrategy
            Type: Map
            Schema:
              attempts: Attempts
      cloudwatch_logs_parameters:
        To: CloudWatchLogsParameters
        Type: Map
        Schema:
          log_stream_name: LogStreamName
          timestamp: Timestamp
      ecs_task_parameters:
        To: EcsTaskParameters
        Type: Map
        Schema:
          capacity_provider_strategy:
            To: CapacityProviderStrategy
            Type: List
            Schema:
              base: Base
              capacity_provider: CapacityProvider
              weight: Weight
          enable_ecs_managed_tags: EnableECSManagedTags
          enable_execute_command: EnableExecuteCommand
          group: Group
          launch_type: LaunchType
          network_configuration:
            To: NetworkConfiguration
            Type: Map
            Schema:
              aws_vpc_configuration:
                To: AwsvpcConfiguration
                Type: Map
                Schema:
                  assign_public_ip: AssignPublicIp
                  security_groups: SecurityGroups
                  subnets: Subnets
          overrides:
            To: Overrides
            Type: Map
            Schema:
              container_override:
                To: ContainerOverrides
                Type: List
                Schema:
                  command: Command
                  cpu: Cpu
                  environment:
                    To: Environment
                    Type: List
                    Schema:
                      name: Name
                      value: Value
                  environment_file:
                    To: EnvironmentFiles
                    Type: List
                    Schema:
                      type: Type
                      value: Value
                  memory: Memory
                  memory_reservation: MemoryReservation
                  name: Name
                  resource_requirement:
                    To: ResourceRequirements
                    Type: List
                    Schema:
                      type: Type
                      value: Value
              cpu: Cpu
              ephemeral_storage:
                To: EphemeralStorage
                Type: Map
                Schema:
                  size_in_gib: SizeInGiB
              execution_role_arn: ExecutionRoleArn
              inference_accelerator_override:
                To: InferenceAcceleratorOverrides
                Type: List
                Schema:
                  device_name: DeviceName
                  device_type: DeviceType
              memory: Memory
              task_role_arn: TaskRoleArn
          placement_constraint:
            To: PlacementConstraints
            Type: List
            Schema:
              expression: Expression
              type: Type
          placement_strategy:
            To: PlacementStrategy
            Type: List
            Schema:
              field: Field
              type: Type
          platform_version: PlatformVersion
          propagate_tags: PropagateTags
          reference_id: ReferenceId
          tags: {To: Tags, Handler: tags_dict_to_list}
          task_count: TaskCount
          task_definition_arn: TaskDefinitionArn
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
      input_template: InputTemplate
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
      redshift_data_parameters:
        To: RedshiftDataParameters
        Type: Map
        Schema:
          database: Database
          db_user: DbUser
          secret_manager_arn: SecretManagerArn
          sqls: Sqls
          statement_name: StatementName
          with_event: WithEvent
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
Attributes:
  arn: Arn
  name: {Value: ref()}
# Unmapped: name_prefix, target_parameters.sagemaker_pipeline_parameters
