Version: 1
Draft: true
ResourceType: {From: aws_ec2_fleet, To: AWS::EC2::EC2Fleet}
Properties:
  context: Context
  excess_capacity_termination_policy: {To: ExcessCapacityTerminationPolicy, Default: termination}
  launch_template_config:
    To: LaunchTemplateConfigs
    Type: List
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
          availability_zone: AvailabilityZone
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
          max_price: MaxPrice
          priority: Priority
          subnet_id: SubnetId
          weighted_capacity: WeightedCapacity
  on_demand_options:
    To: OnDemandOptions
    Type: Map
    Schema:
      allocation_strategy: AllocationStrategy
      capacity_reservation_options:
        To: CapacityReservationOptions
        Type: Map
        Schema:
          usage_strategy: UsageStrategy
      max_total_price: MaxTotalPrice
      min_target_capacity: MinTargetCapacity
      single_availability_zone: SingleAvailabilityZone
      single_instance_type: SingleInstanceType
  replace_unhealthy_instances: ReplaceUnhealthyInstances
  spot_options:
    To: SpotOptions
    Type: Map
    Schema:
      allocation_strategy: {To: AllocationStrategy, Default: lowestPrice}
      instance_interruption_behavior: {To: InstanceInterruptionBehavior, Default: terminate}
      instance_pools_to_use_count: {To: InstancePoolsToUseCount, Default: 1}
      maintenance_strategies:
        To: MaintenanceStrategies
        Type: Map
        Schema:
          capacity_rebalance:
            To: CapacityRebalance
            Type: Map
            Schema:
              replacement_strategy: ReplacementStrategy
              termination_delay: TerminationDelay
      max_total_price: MaxTotalPrice
      min_target_capacity: MinTargetCapacity
      single_availability_zone: SingleAvailabilityZone
      single_instance_type: SingleInstanceType
  target_capacity_specification:
    To: TargetCapacitySpecification
    Type: Map
    Schema:
      default_target_capacity_type: DefaultTargetCapacityType
      on_demand_target_capacity: OnDemandTargetCapacity
      spot_target_capacity: SpotTargetCapacity
      target_capacity_unit_type: TargetCapacityUnitType
      total_target_capacity: TotalTargetCapacity
  terminate_instances_with_expiration: TerminateInstancesWithExpiration
  type: {To: Type, Default: maintain}
  valid_from: ValidFrom
  valid_until: ValidUntil
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:fleet/${ref()}"'}
  id: {Value: ref()}
# Unmapped: fleet_instance_set, fleet_state, fulfilled_capacity, fulfilled_on_demand_capacity, tags, terminate_instances
