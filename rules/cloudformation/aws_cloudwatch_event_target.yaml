Version: 1
ResourceType: {From: aws_cloudwatch_event_target}
Properties:
  arn: Targets.0.Arn
  role_arn: Targets.0.RoleArn
  input: Targets.0.Input
  input_path: Targets.0.InputPath
  input_transformer:
    To: Targets.0.InputTransformer
    Type: Map
    Schema:
      input_paths: InputPathsMap
      input_template: InputTemplate
  dead_letter_config:
    To: Targets.0.DeadLetterConfig
    Type: Map
    Schema:
      arn: Arn
  retry_policy:
    To: Targets.0.RetryPolicy
    Type: Map
    Schema:
      maximum_event_age_in_seconds: MaximumEventAgeInSeconds
    # The provider sends 0 for a missing count, unless the block is empty; the service would take 185.
    Set:
      MaximumRetryAttempts: 'first(block.maximum_retry_attempts, given(block.maximum_event_age_in_seconds) ? 0 : null)'
  appsync_target:
    To: Targets.0.AppSyncParameters
    Type: Map
    Schema:
      graphql_operation: GraphQLOperation
  batch_target:
    To: Targets.0.BatchParameters
    Type: Map
    Schema:
      job_definition: JobDefinition
      job_name: JobName
      array_size: ArrayProperties.Size
      job_attempts: RetryStrategy.Attempts
  ecs_target:
    To: Targets.0.EcsParameters
    Type: Map
    Schema:
      task_definition_arn: TaskDefinitionArn
      task_count: {To: TaskCount, Default: 1}
      launch_type: LaunchType
      group: Group
      platform_version: PlatformVersion
      propagate_tags: PropagateTags
      enable_ecs_managed_tags: {To: EnableECSManagedTags, Default: false}
      enable_execute_command: {To: EnableExecuteCommand, Default: false}
      capacity_provider_strategy:
        To: CapacityProviderStrategy
        Type: List
        Schema:
          base: Base
          capacity_provider: CapacityProvider
          weight: Weight
      network_configuration:
        To: NetworkConfiguration.AwsVpcConfiguration
        Type: Map
        Schema:
          subnets: Subnets
          security_groups: SecurityGroups
          assign_public_ip: {To: AssignPublicIp, Default: false, Values: {"true": ENABLED, "false": DISABLED}}
      ordered_placement_strategy:
        To: PlacementStrategies
        Type: List
        Schema:
          field: Field
          type: Type
      placement_constraint:
        To: PlacementConstraints
        Type: List
        Schema:
          expression: Expression
          type: Type
      tags: {To: TagList, Handler: tags_dict_to_list}
  http_target:
    To: Targets.0.HttpParameters
    Type: Map
    Schema:
      header_parameters: HeaderParameters
      path_parameter_values: PathParameterValues
      query_string_parameters: QueryStringParameters
  kinesis_target:
    Type: Map
    Schema:
      partition_key_path: Targets.0.KinesisParameters.PartitionKeyPath
  sqs_target:
    Type: Map
    Schema:
      message_group_id: Targets.0.SqsParameters.MessageGroupId
  redshift_target:
    To: Targets.0.RedshiftDataParameters
    Type: Map
    Schema:
      database: Database
      db_user: DbUser
      secrets_manager_arn: SecretManagerArn
      sql: Sql
      statement_name: StatementName
      with_event: WithEvent
  run_command_targets:
    To: Targets.0.RunCommandParameters.RunCommandTargets
    Type: List
    Schema:
      key: Key
      values: Values
  sagemaker_pipeline_target:
    To: Targets.0.SageMakerPipelineParameters
    Type: Map
    Schema:
      pipeline_parameter_list:
        To: PipelineParameterList
        Type: List
        Schema:
          name: Name
          value: Value
  force_destroy: {OnDelete: "a stack does not force the deletion of a rule that an AWS service manages, or of its targets; if this one is, delete it by hand"}
Let:
  target_id: 'first(self.target_id, unique_name("terraform-"))'
Set: {Targets.0.Id: target_id}
Fold:
  - {Into: '"${first(self.event_bus_name, "default")}/${self.rule}"', Type: aws_cloudwatch_event_rule}
  - {Into: self.rule, Type: aws_cloudwatch_event_rule, Identity: '"${first(self.event_bus_name, "default")}/${self.rule}"'}
Attributes:
  target_id: {Value: target_id}
  id: {Value: 'first(self.event_bus_name, "default") == "default" ? "${self.rule}-${target_id}" : "${self.event_bus_name}-${self.rule}-${target_id}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [EventBusName=default]
      Reason: the target is part of its rule, which is on the default bus unless asked
    - Written: [EnableECSManagedTags=false, EnableExecuteCommand=false, WithEvent=false, Base=0, Weight=0]
      Reason: the API has no null for these, so the SDK leaves false and 0 out
