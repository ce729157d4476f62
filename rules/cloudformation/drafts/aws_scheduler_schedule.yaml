Version: 1
Draft: true
ResourceType: {From: aws_scheduler_schedule, To: AWS::Scheduler::Schedule}
Properties:
  description: Description
  end_date: EndDate
  flexible_time_window:
    To: FlexibleTimeWindow
    Type: Map
    Schema:
      maximum_window_in_minutes: MaximumWindowInMinutes
      mode: Mode
  group_name: GroupName
  kms_key_arn: KmsKeyArn
  name: Name
  schedule_expression: ScheduleExpression
  schedule_expression_timezone: ScheduleExpressionTimezone
  start_date: StartDate
  state: State
  target:
    To: Target
    Type: Map
    Schema:
      arn: Arn
      dead_letter_config:
        To: DeadLetterConfig
        Type: Map
        Schema:
          arn: Arn
      ecs_parameters:
        To: EcsParameters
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
          placement_constraints:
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
          task_count: TaskCount
          task_definition_arn: TaskDefinitionArn
      eventbridge_parameters:
        To: EventBridgeParameters
        Type: Map
        Schema:
          detail_type: DetailType
          source: Source
      input: Input
      kinesis_parameters:
        To: KinesisParameters
        Type: Map
        Schema:
          partition_key: PartitionKey
      retry_policy:
        To: RetryPolicy
        Type: Map
        Schema:
          maximum_event_age_in_seconds: MaximumEventAgeInSeconds
          maximum_retry_attempts: MaximumRetryAttempts
      role_arn: RoleArn
      sqs_parameters:
        To: SqsParameters
        Type: Map
        Schema:
          message_group_id: MessageGroupId
Attributes:
  arn: Arn
  name: {Value: ref()}
# Unmapped: action_after_completion, name_prefix, target.ecs_parameters.network_configuration, target.ecs_parameters.tags, target.sagemaker_pipeline_parameters
