Version: 1
ResourceType: {From: aws_autoscaling_group, To: AWS::AutoScaling::AutoScalingGroup}
Properties:
  name: AutoScalingGroupName
  name_prefix: {To: AutoScalingGroupName, Value: unique_name(value)}
  min_size: MinSize
  max_size: MaxSize
  desired_capacity: {To: DesiredCapacity, ZeroIsUnset: true, Unpinned: "the service changes it by itself, and a later update would set it back"}
  desired_capacity_type: DesiredCapacityType
  availability_zones: {To: AvailabilityZones, Unpinned: it follows from the subnets}
  vpc_zone_identifier: VPCZoneIdentifier
  launch_configuration: LaunchConfigurationName
  load_balancers: {To: LoadBalancerNames, Unpinned: it may only show what other resources have set}
  target_group_arns: {To: TargetGroupARNs, Unpinned: it may only show what other resources have set}
  health_check_type: HealthCheckType
  health_check_grace_period: {To: HealthCheckGracePeriod, Default: 300}
  default_cooldown: {To: Cooldown, ZeroIsUnset: true}
  default_instance_warmup: {To: DefaultInstanceWarmup, ZeroIsUnset: true}
  capacity_rebalance: CapacityRebalance
  context: Context
  max_instance_lifetime: {To: MaxInstanceLifetime, ZeroIsUnset: true}
  placement_group: PlacementGroup
  protect_from_scale_in: NewInstancesProtectedFromScaleIn
  service_linked_role_arn: ServiceLinkedRoleARN
  termination_policies: TerminationPolicies
  enabled_metrics: {To: MetricsCollection, Value: '[{Granularity = "1Minute", Metrics = value}]'}
  metrics_granularity: {Default: 1Minute, Only: [1Minute], Harmless: it is the only granularity there is}
  tag: {To: Tags, Type: List, Schema: {key: Key, value: {To: Value, KeepEmpty: true}, propagate_at_launch: PropagateAtLaunch}}
  tags: {To: Tags, Type: List, Schema: {key: Key, value: {To: Value, KeepEmpty: true}, propagate_at_launch: PropagateAtLaunch}}
  launch_template:
    To: LaunchTemplate
    Type: Map
    Schema: {id: LaunchTemplateId, name: {To: LaunchTemplateName, Value: 'given(block.id) ? null : value'}}
    Set:
      # CloudFormation takes only a version's number.
      Version: |
        (given(block.version) && (peer_type(block.version) != "" || !contains(["$Latest", "$Default"], block.version)) ? block.version : first(
          block.version == "$Latest" ? peer(first(block.id, block.name), "latest_version") : peer(first(block.id, block.name), "default_version"),
          unsupported("CloudFormation needs the version's number, and the launch template is not in this root"),
        ))
  mixed_instances_policy:
    To: MixedInstancesPolicy
    Type: Map
    Schema:
      instances_distribution:
        To: InstancesDistribution
        Type: Map
        Schema:
          on_demand_allocation_strategy: OnDemandAllocationStrategy
          on_demand_base_capacity: OnDemandBaseCapacity
          # The provider's 0 means Spot Instances alone, where the service's default is 100.
          on_demand_percentage_above_base_capacity: {To: OnDemandPercentageAboveBaseCapacity, Default: 0}
          spot_allocation_strategy: SpotAllocationStrategy
          spot_max_price: SpotMaxPrice
          spot_instance_pools: {To: SpotInstancePools, Value: 'value == 0 ? null : value'}
      launch_template:
        To: LaunchTemplate
        Type: Map
        Schema:
          launch_template_specification:
            To: LaunchTemplateSpecification
            Type: Map
            Schema: {launch_template_id: LaunchTemplateId, launch_template_name: {To: LaunchTemplateName, Value: 'given(block.launch_template_id) ? null : value'}}
            Set:
              # CloudFormation takes only a version's number.
              Version: |
                (given(block.version) && (peer_type(block.version) != "" || !contains(["$Latest", "$Default"], block.version)) ? block.version : first(
                  block.version == "$Latest" ? peer(first(block.launch_template_id, block.launch_template_name), "latest_version") : peer(first(block.launch_template_id, block.launch_template_name), "default_version"),
                  unsupported("CloudFormation needs the version's number, and the launch template is not in this root"),
                ))
          override:
            To: Overrides
            Type: List
            Schema:
              instance_type: InstanceType
              weighted_capacity: WeightedCapacity
              launch_template_specification:
                To: LaunchTemplateSpecification
                Type: Map
                Schema: {launch_template_id: LaunchTemplateId, launch_template_name: {To: LaunchTemplateName, Value: 'given(block.launch_template_id) ? null : value'}}
                Set:
                  # CloudFormation takes only a version's number.
                  Version: |
                    (given(block.version) && (peer_type(block.version) != "" || !contains(["$Latest", "$Default"], block.version)) ? block.version : first(
                      block.version == "$Latest" ? peer(first(block.launch_template_id, block.launch_template_name), "latest_version") : peer(first(block.launch_template_id, block.launch_template_name), "default_version"),
                      unsupported("CloudFormation needs the version's number, and the launch template is not in this root"),
                    ))
              instance_requirements:
                To: InstanceRequirements
                Type: Map
                Schema:
                  vcpu_count: {To: VCpuCount, Type: Map, Schema: {min: Min, max: Max}}
                  memory_mib: {To: MemoryMiB, Type: Map, Schema: {min: Min, max: Max}}
                  memory_gib_per_vcpu: {To: MemoryGiBPerVCpu, Type: Map, Schema: {min: Min, max: Max}}
                  accelerator_count: {To: AcceleratorCount, Type: Map, Schema: {min: Min, max: Max}}
                  accelerator_total_memory_mib: {To: AcceleratorTotalMemoryMiB, Type: Map, Schema: {min: Min, max: Max}}
                  baseline_ebs_bandwidth_mbps: {To: BaselineEbsBandwidthMbps, Type: Map, Schema: {min: Min, max: Max}}
                  network_bandwidth_gbps: {To: NetworkBandwidthGbps, Type: Map, Schema: {min: Min, max: Max}}
                  network_interface_count: {To: NetworkInterfaceCount, Type: Map, Schema: {min: Min, max: Max}}
                  total_local_storage_gb: {To: TotalLocalStorageGB, Type: Map, Schema: {min: Min, max: Max}}
                  accelerator_manufacturers: AcceleratorManufacturers
                  accelerator_names: AcceleratorNames
                  accelerator_types: AcceleratorTypes
                  allowed_instance_types: AllowedInstanceTypes
                  excluded_instance_types: ExcludedInstanceTypes
                  bare_metal: BareMetal
                  burstable_performance: BurstablePerformance
                  cpu_manufacturers: CpuManufacturers
                  instance_generations: InstanceGenerations
                  local_storage: LocalStorage
                  local_storage_types: LocalStorageTypes
                  require_hibernate_support: RequireHibernateSupport
                  max_spot_price_as_percentage_of_optimal_on_demand_price: MaxSpotPriceAsPercentageOfOptimalOnDemandPrice
                  on_demand_max_price_percentage_over_lowest_price: OnDemandMaxPricePercentageOverLowestPrice
                  spot_max_price_percentage_over_lowest_price: SpotMaxPricePercentageOverLowestPrice
  initial_lifecycle_hook: {To: LifecycleHookSpecificationList, Type: List, Schema: {name: LifecycleHookName, lifecycle_transition: LifecycleTransition, default_result: DefaultResult, heartbeat_timeout: HeartbeatTimeout, notification_metadata: NotificationMetadata, notification_target_arn: NotificationTargetARN, role_arn: RoleARN}}
  instance_maintenance_policy: {To: InstanceMaintenancePolicy, Type: Map, Schema: {min_healthy_percentage: MinHealthyPercentage, max_healthy_percentage: MaxHealthyPercentage}}
  availability_zone_distribution: {To: AvailabilityZoneDistribution, Type: Map, Schema: {capacity_distribution_strategy: CapacityDistributionStrategy}}
  capacity_reservation_specification:
    To: CapacityReservationSpecification
    Type: Map
    Schema:
      capacity_reservation_preference: {To: CapacityReservationPreference, Default: default}
      capacity_reservation_target: {To: CapacityReservationTarget, Type: Map, Schema: {capacity_reservation_ids: CapacityReservationIds, capacity_reservation_resource_group_arns: CapacityReservationResourceGroupArns}}
  traffic_source: {To: TrafficSources, Unpinned: it may only show what other resources have set, Type: List, Schema: {identifier: Identifier, type: Type}}
  suspended_processes: {Unsupported: CloudFormation cannot keep a group's processes suspended}
  instance_refresh:
    Harmless: it is no part of the group, and only says what Terraform does after a later change
    Warning: a stack update will not replace running instances; give the group an UpdatePolicy, or start the refresh yourself
  force_delete: {OnDelete: 'the stack waits for the instances to end, and for their lifecycle hooks, before it deletes the group; allow for that, or empty the group first'}
  force_delete_warm_pool: {OnDelete: 'the stack has no setting that forces the deletion of a warm pool; if it stalls, empty the pool first'}
  ignore_failed_scaling_activities: {Harmless: it only says what Terraform waits for}
  min_elb_capacity: {Harmless: it only says what Terraform waits for}
  wait_for_elb_capacity: {Harmless: it only says what Terraform waits for}
  wait_for_capacity_timeout: {Harmless: it only says how long Terraform waits}
Resources:
  warm_pool:
    Type: AWS::AutoScaling::WarmPool
    When: given(self.warm_pool)
    Set:
      AutoScalingGroupName: ref()
      MinSize: self.warm_pool[0].min_size
      MaxGroupPreparedCapacity: self.warm_pool[0].max_group_prepared_capacity
      PoolState: self.warm_pool[0].pool_state
      InstanceReusePolicy.ReuseOnScaleIn: try(self.warm_pool[0].instance_reuse_policy[0].reuse_on_scale_in, null)
Identity: self.name
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: AutoScalingGroupARN
Checked:
  Against: requests
  Differences:
    - Sent: [Tags.Key=Team, Tags.ResourceType=auto-scaling-group]
      Reason: a tag of the request also names its resource, so it is not read as a key and a value
    - Sent: [NewInstancesProtectedFromScaleIn=false]
      Written: [CapacityRebalance=false, RequireHibernateSupport=false]
      Reason: each is off unless asked for
    - Sent: [OnDemandBaseCapacity=0]
      Written: [HealthCheckGracePeriod=0, WarmPool.MinSize=0]
      Reason: zero is the service's default for each
    - Sent: [CreateAutoScalingGroup.MaxSize=0]
      Reason: the provider makes the group empty, adds its hooks and then gives it its size; the stack makes both in one call
    - Written: [AutoScalingGroupName=hooked-01ed60…]
      Reason: both make up the end of the name, each in its own way
    - ReadBack: [health_check_grace_period=0, service_linked_role_arn]
      Reason: the emulator answers with a period and a role of its own
