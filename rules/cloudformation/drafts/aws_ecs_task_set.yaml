Version: 1
Draft: true
ResourceType: {From: aws_ecs_task_set, To: AWS::ECS::TaskSet}
Properties:
  capacity_provider_strategy:
    To: CapacityProviderStrategy
    Type: List
    Schema:
      base: Base
      capacity_provider: CapacityProvider
      weight: Weight
  cluster: Cluster
  external_id: ExternalId
  launch_type: LaunchType
  load_balancer:
    To: LoadBalancers
    Type: List
    Schema:
      container_name: ContainerName
      container_port: ContainerPort
      target_group_arn: TargetGroupArn
  platform_version: PlatformVersion
  scale:
    To: Scale
    Type: Map
    Schema:
      unit: Unit
      value: Value
  service: Service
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
# Unmapped: force_delete, load_balancer.load_balancer_name, network_configuration, wait_until_stable, wait_until_stable_timeout
