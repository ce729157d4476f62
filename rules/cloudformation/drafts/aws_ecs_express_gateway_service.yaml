Version: 1
Draft: true
ResourceType: {From: aws_ecs_express_gateway_service, To: AWS::ECS::ExpressGatewayService}
Properties:
  cluster: Cluster
  cpu: Cpu
  execution_role_arn: ExecutionRoleArn
  health_check_path: HealthCheckPath
  infrastructure_role_arn: InfrastructureRoleArn
  memory: Memory
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      security_groups: SecurityGroups
      subnets: Subnets
  primary_container:
    To: PrimaryContainer
    Type: Map
    Schema:
      aws_logs_configuration:
        To: AwsLogsConfiguration
        Type: Map
        Schema:
          log_group: LogGroup
          log_stream_prefix: LogStreamPrefix
      command: Command
      container_port: ContainerPort
      environment:
        To: Environment
        Type: List
        Schema:
          name: Name
          value: Value
      image: Image
      repository_credentials:
        To: RepositoryCredentials
        Type: Map
        Schema:
          credentials_parameter: CredentialsParameter
      secret:
        To: Secrets
        Type: List
        Schema:
          name: Name
          value_from: ValueFrom
  scaling_target:
    To: ScalingTarget
    Type: Map
    Schema:
      auto_scaling_metric: AutoScalingMetric
      auto_scaling_target_value: AutoScalingTargetValue
      max_task_count: MaxTaskCount
      min_task_count: MinTaskCount
  service_name: ServiceName
  tags: {To: Tags, Handler: tags_dict_to_list}
  task_role_arn: TaskRoleArn
Attributes:
  service_arn: ServiceArn
# Unmapped: wait_for_steady_state
