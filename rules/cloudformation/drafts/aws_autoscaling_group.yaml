Version: 1
Draft: true
ResourceType: {From: aws_autoscaling_group, To: AWS::AutoScaling::AutoScalingGroup}
Properties:
  availability_zone_distribution:
    To: AvailabilityZoneDistribution
    Type: Map
    Schema:
      capacity_distribution_strategy: CapacityDistributionStrategy
  availability_zones: AvailabilityZones
  capacity_rebalance: CapacityRebalance
  capacity_reservation_specification:
    To: CapacityReservationSpecification
    Type: Map
    Schema:
      capacity_reservation_preference: CapacityReservationPreference
      capacity_reservation_target:
        To: CapacityReservationTarget
        Type: Map
        Schema:
          capacity_reservation_ids: CapacityReservationIds
          capacity_reservation_resource_group_arns: CapacityReservationResourceGroupArns
  context: Context
  default_instance_warmup: DefaultInstanceWarmup
  desired_capacity: DesiredCapacity
  desired_capacity_type: DesiredCapacityType
  health_check_grace_period: HealthCheckGracePeriod
  health_check_type: HealthCheckType
  instance_maintenance_policy:
    To: InstanceMaintenancePolicy
    Type: Map
    Schema:
      max_healthy_percentage: MaxHealthyPercentage
      min_healthy_percentage: MinHealthyPercentage
  launch_template:
    To: LaunchTemplate
    Type: Map
    Schema:
      id: LaunchTemplateId
      name: LaunchTemplateName
      version: Version
  max_instance_lifetime: MaxInstanceLifetime
  max_size: MaxSize
  min_size: MinSize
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
          on_demand_percentage_above_base_capacity: OnDemandPercentageAboveBaseCapacity
          spot_allocation_strategy: SpotAllocationStrategy
          spot_instance_pools: SpotInstancePools
          spot_max_price: SpotMaxPrice
      launch_template:
        To: LaunchTemplate
        Type: Map
        Schema:
          launch_template_specification:
            To: LaunchTemplateSpecification
            Type: Map
            Schema:
              launch_template_id: LaunchTemplateId
              launch_template_name: LaunchTemplateName
              version: Version
          override:
            To: Overrides
            Type: List
            Schema:
              instance_requirements:
                To: InstanceRequirements
                Type: Map
                Schema:
                  accelerator_count:
                    To: AcceleratorCount
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  accelerator_manufacturers: AcceleratorManufacturers
                  accelerator_names: AcceleratorNames
                  accelerator_total_memory_mib:
                    To: AcceleratorTotalMemoryMiB
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  accelerator_types: AcceleratorTypes
                  allowed_instance_types: AllowedInstanceTypes
                  bare_metal: BareMetal
                  baseline_ebs_bandwidth_mbps:
                    To: BaselineEbsBandwidthMbps
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  burstable_performance: BurstablePerformance
                  cpu_manufacturers: CpuManufacturers
                  excluded_instance_types: ExcludedInstanceTypes
                  instance_generations: InstanceGenerations
                  local_storage: LocalStorage
                  local_storage_types: LocalStorageTypes
                  max_spot_price_as_percentage_of_optimal_on_demand_price: MaxSpotPriceAsPercentageOfOptimalOnDemandPrice
                  memory_gib_per_vcpu:
                    To: MemoryGiBPerVCpu
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  memory_mib:
                    To: MemoryMiB
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  network_bandwidth_gbps:
                    To: NetworkBandwidthGbps
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  network_interface_count:
                    To: NetworkInterfaceCount
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  on_demand_max_price_percentage_over_lowest_price: OnDemandMaxPricePercentageOverLowestPrice
                  require_hibernate_support: RequireHibernateSupport
                  spot_max_price_percentage_over_lowest_price: SpotMaxPricePercentageOverLowestPrice
                  total_local_storage_gb:
                    To: TotalLocalStorageGB
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
                  vcpu_count:
                    To: VCpuCount
                    Type: Map
                    Schema:
                      max: Max
                      min: Min
              instance_type: InstanceType
              launch_template_specification:
                To: LaunchTemplateSpecification
                Type: Map
                Schema:
                  launch_template_id: LaunchTemplateId
                  launch_template_name: LaunchTemplateName
                  version: Version
              weighted_capacity: WeightedCapacity
  name: AutoScalingGroupName
  placement_group: PlacementGroup
  service_linked_role_arn: ServiceLinkedRoleARN
  tag:
    To: Tags
    Type: List
    Schema:
      key: Key
      propagate_at_launch: PropagateAtLaunch
      value: Value
  target_group_arns: TargetGroupARNs
  termination_policies: TerminationPolicies
  traffic_source:
    To: TrafficSources
    Type: List
    Schema:
      identifier: Identifier
      type: Type
  vpc_zone_identifier: VPCZoneIdentifier
Attributes:
  arn: AutoScalingGroupARN
  name: {Value: ref()}
# Unmapped: default_cooldown, enabled_metrics, force_delete, force_delete_warm_pool, ignore_failed_scaling_activities, initial_lifecycle_hook, instance_refresh, launch_configuration, load_balancers, metrics_granularity, min_elb_capacity, name_prefix, protect_from_scale_in, suspended_processes, wait_for_capacity_timeout, wait_for_elb_capacity, warm_pool
