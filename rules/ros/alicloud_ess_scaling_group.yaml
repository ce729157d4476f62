Version: 1
ResourceType: {From: alicloud_ess_scaling_group, To: ALIYUN::ESS::ScalingGroup}
Checked: source
Properties:
  scaling_group_name: ScalingGroupName
  min_size: MinSize
  max_size: MaxSize
  desired_capacity: {To: DesiredCapacity, ZeroIsUnset: true, Unpinned: "the service changes it by itself, and a later update would set it back"} # with 0, the new group has no desired size to keep
  default_cooldown: {To: DefaultCooldown, Default: 300}
  vswitch_id: {Harmless: the provider no longer reads it}
  vswitch_ids: VSwitchIds
  removal_policies: RemovalPolicys
  db_instance_ids: DBInstanceIds
  loadbalancer_ids: LoadBalancerIds
  alb_server_group:
    To: ServerGroups
    Type: List
    Constants: {Type: ALB}
    Schema:
      alb_server_group_id: ServerGroupId
      port: Port
      weight: {To: Weight, Default: 0} # sent though unset
  multi_az_policy: {To: MultiAZPolicy, Default: PRIORITY}
  allocation_strategy: AllocationStrategy
  spot_allocation_strategy: SpotAllocationStrategy
  az_balance: AzBalance
  compensate_with_on_demand: CompensateWithOnDemand
  # The provider sends 0 for both if they are not set, so a group that mixes in spot instances has only those.
  on_demand_base_capacity: {To: OnDemandBaseCapacity, Default: 0}
  on_demand_percentage_above_base_capacity: {To: OnDemandPercentageAboveBaseCapacity, Default: 0}
  spot_instance_pools: SpotInstancePools
  spot_instance_remedy: SpotInstanceRemedy
  group_deletion_protection: {To: GroupDeletionProtection, Default: false}
  group_type: GroupType
  health_check_type: HealthCheckType
  instance_id: InstanceId
  container_group_id: ContainerGroupId
  launch_template_id: LaunchTemplateId
  launch_template_version: LaunchTemplateVersion
  launch_template_override:
    To: LaunchTemplateOverrides
    Type: List
    Schema:
      instance_type: InstanceType
      spot_price_limit: {To: SpotPriceLimit, ZeroIsUnset: true, Value: 'tonumber(format("%.2f", value))'} # sent with two decimals
      weighted_capacity: {To: WeightedCapacity, ZeroIsUnset: true}
  max_instance_lifetime: {To: MaxInstanceLifetime, ZeroIsUnset: true}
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
Checks:
  - When: given(self.vswitch_id) && !given(self.vswitch_ids)
    Argument: vswitch_id
    Warning: Terraform ignores it, and so does the template; write vswitch_ids to put the group in that vSwitch
Attributes:
  id: ScalingGroupId
  scaling_group_name: ScalingGroupName
