Version: 1
ResourceType: {From: aws_ecs_task_set, To: AWS::ECS::TaskSet}
Properties:
  cluster: Cluster
  service: Service
  task_definition: TaskDefinition
  external_id: ExternalId
  launch_type: LaunchType
  platform_version: PlatformVersion
  scale: {To: Scale, Type: Map, Schema: {unit: {To: Unit, Default: PERCENT}, value: {To: Value, ZeroIsUnset: true}}}
  load_balancer:
    To: LoadBalancers
    Type: List
    Schema:
      container_name: ContainerName
      container_port: ContainerPort
      target_group_arn: TargetGroupArn
  network_configuration:
    To: NetworkConfiguration.AwsVpcConfiguration
    Type: Map
    Schema:
      subnets: Subnets
      security_groups: SecurityGroups
      assign_public_ip: {To: AssignPublicIp, Default: false, Value: 'value ? "ENABLED" : "DISABLED"'}
  force_delete: {OnDelete: 'the stack has no setting that forces the deletion of a task set; scale it to zero first'}
  wait_until_stable: {Harmless: it only says whether Terraform waits}
  wait_until_stable_timeout: {Harmless: it only says how long Terraform waits}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  task_set_id: Id
  id: {Value: '"${att("Id")},${self.service},${self.cluster}"'}
Checked: {Against: requests}
