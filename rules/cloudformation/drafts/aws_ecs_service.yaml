Version: 1
Draft: true
ResourceType: {From: aws_ecs_service, To: AWS::ECS::Service}
Properties:
  availability_zone_rebalancing: AvailabilityZoneRebalancing
  capacity_provider_strategy:
    To: CapacityProviderStrategy
    Type: List
    Schema:
      base: Base
      capacity_provider: CapacityProvider
      weight: Weight
  cluster: Cluster
  deployment_configuration:
    To: DeploymentConfiguration
    Type: Map
    Schema:
      bake_time_in_minutes: BakeTimeInMinutes
      canary_configuration:
        To: CanaryConfiguration
        Type: Map
        Schema:
          canary_bake_time_in_minutes: CanaryBakeTimeInMinutes
          canary_percent: CanaryPercent
      lifecycle_hook:
        To: LifecycleHooks
        Type: List
        Schema:
          hook_target_arn: HookTargetArn
          lifecycle_stages: LifecycleStages
          role_arn: RoleArn
      linear_configuration:
        To: LinearConfiguration
        Type: Map
        Schema:
          step_bake_time_in_minutes: StepBakeTimeInMinutes
          step_percent: StepPercent
      strategy: Strategy
  deployment_controller:
    To: DeploymentController
    Type: Map
    Schema:
      type: Type
  desired_count: DesiredCount
  enable_ecs_managed_tags: EnableECSManagedTags
  enable_execute_command: EnableExecuteCommand
  health_check_grace_period_seconds: HealthCheckGracePeriodSeconds
  launch_type: LaunchType
  load_balancer:
    To: LoadBalancers
    Type: List
    Schema:
      advanced_configuration:
        To: AdvancedConfiguration
        Type: Map
        Schema:
          alternate_target_group_arn: AlternateTargetGroupArn
          production_listener_rule: ProductionListenerRule
          role_arn: RoleArn
          test_listener_rule: TestListenerRule
      container_name: ContainerName
      container_port: ContainerPort
      target_group_arn: TargetGroupArn
  name: ServiceName
  placement_constraints:
    To: PlacementConstraints
    Type: List
    Schema:
      expression: Expression
      type: Type
  platform_version: PlatformVersion
  propagate_tags: PropagateTags
  scheduling_strategy: SchedulingStrategy
  service_connect_configuration:
    To: ServiceConnectConfiguration
    Type: Map
    Schema:
      access_log_configuration:
        To: AccessLogConfiguration
        Type: Map
        Schema:
          format: Format
          include_query_parameters: IncludeQueryParameters
      enabled: Enabled
      log_configuration:
        To: LogConfiguration
        Type: Map
        Schema:
          log_driver: LogDriver
          options: Options
          secret_option:
            To: SecretOptions
            Type: List
            Schema:
              name: Name
              value_from: ValueFrom
      namespace: Namespace
      service:
        To: Services
        Type: List
        Schema:
          client_alias:
            To: ClientAliases
            Type: List
            Schema:
              dns_name: DnsName
              port: Port
              test_traffic_rules:
                To: TestTrafficRules
                Type: Map
                Schema:
                  header:
                    To: Header
                    Type: Map
                    Schema:
                      name: Name
                      value:
                        To: Value
                        Type: Map
                        Schema:
                          exact: Exact
          discovery_name: DiscoveryName
          ingress_port_override: IngressPortOverride
          port_name: PortName
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle_timeout_seconds: IdleTimeoutSeconds
              per_request_timeout_seconds: PerRequestTimeoutSeconds
  service_registries:
    To: ServiceRegistries
    Type: List
    Schema:
      container_name: ContainerName
      container_port: ContainerPort
      port: Port
      registry_arn: RegistryArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  task_definition: TaskDefinition
  volume_configuration:
    To: VolumeConfigurations
    Type: List
    Schema:
      managed_ebs_volume:
        To: ManagedEBSVolume
        Type: Map
        Schema:
          encrypted: Encrypted
          file_system_type: FilesystemType
          iops: Iops
          kms_key_id: KmsKeyId
          role_arn: RoleArn
          snapshot_id: SnapshotId
          tag_specifications:
            To: TagSpecifications
            Type: List
            Schema:
              propagate_tags: PropagateTags
              resource_type: ResourceType
              tags: {To: Tags, Handler: tags_dict_to_list}
          throughput: Throughput
          volume_initialization_rate: VolumeInitializationRate
          volume_type: VolumeType
      name: Name
  vpc_lattice_configurations:
    To: VpcLatticeConfigurations
    Type: List
    Schema:
      port_name: PortName
      role_arn: RoleArn
      target_group_arn: TargetGroupArn
Attributes:
  arn: ServiceArn
# Unmapped: alarms, deployment_circuit_breaker, deployment_configuration.lifecycle_hook.hook_details, deployment_maximum_percent, deployment_minimum_healthy_percent, force_delete, force_new_deployment, iam_role, load_balancer.elb_name, network_configuration, ordered_placement_strategy, service_connect_configuration.service.tls, sigint_rollback, triggers, volume_configuration.managed_ebs_volume.size_in_gb, wait_for_steady_state
