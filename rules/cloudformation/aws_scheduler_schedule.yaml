Version: 1
ResourceType: {From: aws_scheduler_schedule, To: AWS::Scheduler::Schedule}
Properties:
  description: Description
  group_name: GroupName
  schedule_expression: ScheduleExpression
  schedule_expression_timezone: {To: ScheduleExpressionTimezone, Default: UTC}
  start_date: StartDate
  end_date: EndDate
  state: {To: State, Default: ENABLED}
  kms_key_arn: KmsKeyArn
  action_after_completion: {Only: [NONE], Harmless: a schedule is kept unless asked}
  flexible_time_window:
    To: FlexibleTimeWindow
    Type: Map
    Schema:
      mode: Mode
      maximum_window_in_minutes: {To: MaximumWindowInMinutes, Value: 'value == 0 ? null : value'}
  target:
    To: Target
    Type: Map
    Schema:
      arn: Arn
      role_arn: RoleArn
      input: Input
      dead_letter_config:
        To: DeadLetterConfig
        Type: Map
        Schema:
          arn: Arn
      retry_policy:
        To: RetryPolicy
        Type: Map
        Schema:
          maximum_event_age_in_seconds: {To: MaximumEventAgeInSeconds, Default: 86400}
          maximum_retry_attempts: {To: MaximumRetryAttempts, Default: 185}
      ecs_parameters:
        To: EcsParameters
        Type: Map
        Schema:
          task_definition_arn: TaskDefinitionArn
          task_count: {To: TaskCount, Default: 1}
          launch_type: LaunchType
          group: Group
          platform_version: PlatformVersion
          propagate_tags: PropagateTags
          enable_ecs_managed_tags: EnableECSManagedTags
          enable_execute_command: EnableExecuteCommand
          capacity_provider_strategy:
            To: CapacityProviderStrategy
            Type: List
            Schema:
              base: Base
              capacity_provider: CapacityProvider
              weight: Weight
          network_configuration:
            To: NetworkConfiguration.AwsvpcConfiguration
            Type: Map
            Schema:
              subnets: Subnets
              security_groups: SecurityGroups
              assign_public_ip: {To: AssignPublicIp, Default: false, Values: {"true": ENABLED, "false": DISABLED}}
          reference_id: ReferenceId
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
          tags: {To: Tags, Value: 'pairs(value, "key", "value")'}
      eventbridge_parameters:
        To: EventBridgeParameters
        Type: Map
        Schema:
          detail_type: DetailType
          source: Source
      kinesis_parameters:
        To: KinesisParameters
        Type: Map
        Schema:
          partition_key: PartitionKey
      sagemaker_pipeline_parameters:
        To: SageMakerPipelineParameters
        Type: Map
        Schema:
          pipeline_parameter:
            To: PipelineParameterList
            Type: List
            Schema:
              name: Name
              value: Value
      sqs_parameters:
        To: SqsParameters
        Type: Map
        Schema:
          message_group_id: MessageGroupId
Let:
  name: 'first(self.name, unique_name(first(self.name_prefix, "terraform-")))'
  group: 'first(self.group_name, "default")'
Set: {Name: name}
Attributes:
  id: {Value: '"${group}/${ref()}"'}
  name: {Value: ref(), Detached: name}
  group_name: {Value: group}
  arn: {To: Arn, Detached: '"arn:${partition}:scheduler:${region}:${account}:schedule/${group}/${name}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [StartDate=3786912000, EndDate=3818448000]
      Written: [StartDate=2090-01-01T00:00:00Z, EndDate=2091-01-01T00:00:00Z]
      Reason: the request has the same times as seconds since 1970
    - Sent: [EnableECSManagedTags=false, EnableExecuteCommand=false]
      Reason: ECS has both off unless asked
