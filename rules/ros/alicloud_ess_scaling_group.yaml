Version: 1
ResourceType: {From: alicloud_ess_scaling_group, To: ALIYUN::ESS::ScalingGroup}
Properties:
  scaling_group_name: ScalingGroupName
  min_size: MinSize
  max_size: MaxSize
  desired_capacity: DesiredCapacity
  default_cooldown: {To: DefaultCooldown, Default: 300}
  vswitch_id: {To: VSwitchIds, Value: '[value]'}
  vswitch_ids: VSwitchIds
  removal_policies: RemovalPolicys
  db_instance_ids: DBInstanceIds
  loadbalancer_ids: LoadBalancerIds
  alb_server_group: {To: ServerGroups, Type: List, Schema: {alb_server_group_id: ServerGroupId, port: Port, weight: Weight}, Constants: {Type: ALB}}
  multi_az_policy: {To: MultiAZPolicy, Default: PRIORITY}
  allocation_strategy: AllocationStrategy
  spot_allocation_strategy: SpotAllocationStrategy
  az_balance: AzBalance
  compensate_with_on_demand: CompensateWithOnDemand
  on_demand_base_capacity: OnDemandBaseCapacity
  on_demand_percentage_above_base_capacity: OnDemandPercentageAboveBaseCapacity
  spot_instance_pools: SpotInstancePools
  spot_instance_remedy: SpotInstanceRemedy
  group_deletion_protection: {To: GroupDeletionProtection, Default: false}
  group_type: GroupType
  health_check_type: HealthCheckType
  instance_id: InstanceId
  container_group_id: ContainerGroupId
  launch_template_id: LaunchTemplateId
  launch_template_version: LaunchTemplateVersion
  launch_template_override: {To: LaunchTemplateOverrides, Type: List, Schema: {instance_type: InstanceType, spot_price_limit: SpotPriceLimit, weighted_capacity: WeightedCapacity}}
  max_instance_lifetime: MaxInstanceLifetime
  protected_instances: ProtectedInstances
  scaling_policy: ScalingPolicy
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  # Terraform enables a group that has a launch template as soon as it exists.
  Enable:
    Type: ALIYUN::ESS::ScalingGroupEnable
    When: given(self.launch_template_id)
    Set: {ScalingGroupId: att("ScalingGroupId")}
Attributes:
  id: ScalingGroupId
  scaling_group_name: ScalingGroupName
