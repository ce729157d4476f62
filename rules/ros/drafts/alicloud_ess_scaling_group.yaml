Version: 1
Draft: true
ResourceType: {From: alicloud_ess_scaling_group, To: ALIYUN::ESS::ScalingGroup}
Properties:
  allocation_strategy: AllocationStrategy
  az_balance: AzBalance
  compensate_with_on_demand: CompensateWithOnDemand
  container_group_id: ContainerGroupId
  db_instance_ids: DBInstanceIds
  default_cooldown: {To: DefaultCooldown, Default: 300}
  desired_capacity: DesiredCapacity
  group_deletion_protection: GroupDeletionProtection
  group_type: GroupType
  health_check_type: HealthCheckType
  instance_id: InstanceId
  launch_template_id: LaunchTemplateId
  launch_template_override:
    To: LaunchTemplateOverrides
    Type: List
    Schema:
      instance_type: InstanceType
      spot_price_limit: SpotPriceLimit
      weighted_capacity: WeightedCapacity
  launch_template_version: LaunchTemplateVersion
  loadbalancer_ids: LoadBalancerIds
  max_instance_lifetime: MaxInstanceLifetime
  max_size: MaxSize
  min_size: MinSize
  multi_az_policy: {To: MultiAZPolicy, Default: PRIORITY}
  on_demand_base_capacity: OnDemandBaseCapacity
  on_demand_percentage_above_base_capacity: OnDemandPercentageAboveBaseCapacity
  protected_instances: ProtectedInstances
  resource_group_id: ResourceGroupId
  scaling_group_name: ScalingGroupName
  scaling_policy: ScalingPolicy
  spot_allocation_strategy: SpotAllocationStrategy
  spot_instance_pools: SpotInstancePools
  spot_instance_remedy: SpotInstanceRemedy
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_id: VSwitchId
  vswitch_ids: VSwitchIds
Attributes:
  id: ScalingGroupId
# Unmapped: alb_server_group, auto_rebalance, balance_mode, capacity_options_compensate_with_on_demand, capacity_options_on_demand_base_capacity, capacity_options_on_demand_percentage_above_base_capacity, capacity_options_price_comparison_mode, capacity_options_spot_auto_replace_on_demand, health_check_types, removal_policies, stop_instance_timeout
