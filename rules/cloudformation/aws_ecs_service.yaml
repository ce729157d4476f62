Version: 1
ResourceType: {From: aws_ecs_service, To: AWS::ECS::Service}
Let:
  daemon: 'self.scheduling_strategy == "DAEMON"'
Properties:
  name: ServiceName
  cluster: Cluster
  task_definition: TaskDefinition
  desired_count: {To: DesiredCount, Default: 0, Value: 'daemon ? null : value'}
  launch_type: LaunchType
  platform_version: PlatformVersion
  scheduling_strategy: {To: SchedulingStrategy, Default: REPLICA}
  iam_role: Role
  availability_zone_rebalancing: AvailabilityZoneRebalancing
  enable_ecs_managed_tags: {To: EnableECSManagedTags, Default: false}
  enable_execute_command: {To: EnableExecuteCommand, Default: false}
  health_check_grace_period_seconds: HealthCheckGracePeriodSeconds
  propagate_tags: {To: PropagateTags, Values: {SERVICE: SERVICE, TASK_DEFINITION: TASK_DEFINITION, NONE: null}}
  deployment_maximum_percent: {To: DeploymentConfiguration.MaximumPercent, Default: 200, Value: 'daemon ? null : value'}
  deployment_minimum_healthy_percent: {To: DeploymentConfiguration.MinimumHealthyPercent, Default: 100, Value: 'daemon ? (value == 100 ? null : value) : value'}
  deployment_circuit_breaker: {To: DeploymentConfiguration.DeploymentCircuitBreaker, Type: Map, Schema: {enable: Enable, rollback: Rollback}}
  alarms: {To: DeploymentConfiguration.Alarms, Type: Map, Schema: {alarm_names: AlarmNames, enable: Enable, rollback: Rollback}}
  deployment_configuration: {To: DeploymentConfiguration, Type: Map, Schema: {strategy: Strategy, bake_time_in_minutes: BakeTimeInMinutes}}
  deployment_controller: {To: DeploymentController, Type: Map, Schema: {type: {To: Type, Default: ECS}}}
  capacity_provider_strategy: {To: CapacityProviderStrategy, Type: List, Schema: {capacity_provider: CapacityProvider, base: Base, weight: Weight}}
  load_balancer:
    To: LoadBalancers
    Type: List
    Schema:
      container_name: ContainerName
      container_port: ContainerPort
      target_group_arn: TargetGroupArn
      elb_name: LoadBalancerName
  network_configuration:
    To: NetworkConfiguration.AwsvpcConfiguration
    Type: Map
    Schema:
      subnets: Subnets
      security_groups: SecurityGroups
      assign_public_ip: {To: AssignPublicIp, Default: false, Value: 'value ? "ENABLED" : "DISABLED"'}
  ordered_placement_strategy: {To: PlacementStrategies, Type: List, Schema: {type: Type, field: Field}}
  placement_constraints: {To: PlacementConstraints, Type: List, Schema: {type: Type, expression: Expression}}
  service_registries:
    To: ServiceRegistries
    Type: List
    Schema:
      registry_arn: RegistryArn
      port: {To: Port, ZeroIsUnset: true}
      container_name: ContainerName
      container_port: {To: ContainerPort, ZeroIsUnset: true}
  service_connect_configuration:
    To: ServiceConnectConfiguration
    Type: Map
    Schema:
      enabled: Enabled
      namespace: Namespace
      log_configuration:
        To: LogConfiguration
        Type: Map
        Schema:
          log_driver: LogDriver
          options: Options
          secret_option: {To: SecretOptions, Type: List, Schema: {name: Name, value_from: ValueFrom}}
      service:
        To: Services
        Type: List
        Schema:
          port_name: PortName
          discovery_name: DiscoveryName
          ingress_port_override: {To: IngressPortOverride, ZeroIsUnset: true}
          client_alias: {To: ClientAliases, Type: List, Schema: {port: Port, dns_name: DnsName}}
          # The provider sends 0 for the one that is not set, which turns that timeout off.
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle_timeout_seconds: {To: IdleTimeoutSeconds, Default: 0}
              per_request_timeout_seconds: {To: PerRequestTimeoutSeconds, Default: 0}
  force_new_deployment: {Harmless: it only makes Terraform redeploy on a later update}
  triggers: {Harmless: it only makes Terraform redeploy on a later update}
  force_delete: {OnDelete: 'the stack has no setting that forces the deletion of a service; if it stalls, stop the tasks first'}
  wait_for_steady_state: {Harmless: it only says whether Terraform waits; CloudFormation always does}
  sigint_rollback: {Harmless: it only says what Terraform does when interrupted}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
Checked:
  Against: requests
  Differences:
    - Sent: [propagateTags=NONE]
      Reason: ECS propagates no tags unless asked
    - Sent: [minimumHealthyPercent=0]
      Reason: it is ECS's default for a daemon
    - Written: [EnableECSManagedTags=false, EnableExecuteCommand=false]
      Reason: the provider leaves a false flag out, and ECS takes that for false
    - Written: [Base=0, Weight=0, HealthCheckGracePeriodSeconds=0]
      Reason: the provider leaves a zero out, and the service takes that for zero
