Version: 1
Draft: true
ResourceType: {From: aws_gamelift_fleet, To: AWS::GameLift::Fleet}
Properties:
  build_id: BuildId
  certificate_configuration:
    To: CertificateConfiguration
    Type: Map
    Schema:
      certificate_type: CertificateType
  description: Description
  ec2_inbound_permission:
    To: EC2InboundPermissions
    Type: List
    Schema:
      from_port: FromPort
      ip_range: IpRange
      protocol: Protocol
      to_port: ToPort
  ec2_instance_type: EC2InstanceType
  fleet_type: {To: FleetType, Default: ON_DEMAND}
  instance_role_arn: InstanceRoleARN
  metric_groups: MetricGroups
  name: Name
  new_game_session_protection_policy: {To: NewGameSessionProtectionPolicy, Default: NoProtection}
  resource_creation_limit_policy:
    To: ResourceCreationLimitPolicy
    Type: Map
    Schema:
      new_game_sessions_per_creator: NewGameSessionsPerCreator
      policy_period_in_minutes: PolicyPeriodInMinutes
  runtime_configuration:
    To: RuntimeConfiguration
    Type: Map
    Schema:
      game_session_activation_timeout_seconds: GameSessionActivationTimeoutSeconds
      max_concurrent_game_session_activations: MaxConcurrentGameSessionActivations
      server_process:
        To: ServerProcesses
        Type: List
        Schema:
          concurrent_executions: ConcurrentExecutions
          launch_path: LaunchPath
          parameters: Parameters
  script_id: ScriptId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: FleetArn
  id: {Value: ref()}
