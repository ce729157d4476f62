Version: 1
Draft: true
ResourceType: {From: aws_ecs_capacity_provider, To: AWS::ECS::CapacityProvider}
Properties:
  auto_scaling_group_provider:
    To: AutoScalingGroupProvider
    Type: Map
    Schema:
      auto_scaling_group_arn: AutoScalingGroupArn
      managed_draining: ManagedDraining
      managed_scaling:
        To: ManagedScaling
        Type: Map
        Schema:
          instance_warmup_period: InstanceWarmupPeriod
          maximum_scaling_step_size: MaximumScalingStepSize
          minimum_scaling_step_size: MinimumScalingStepSize
          status: Status
          target_capacity: TargetCapacity
      managed_termination_protection: ManagedTerminationProtection
  managed_instances_provider:
    To: ManagedInstancesProvider
    Type: Map
    Schema:
      infrastructure_optimization:
        To: InfrastructureOptimization
        Type: Map
        Schema:
          scale_in_after: ScaleInAfter
      infrastructure_role_arn: InfrastructureRoleArn
      instance_launch_template:
        To: InstanceLaunchTemplate
        Type: Map
        Schema:
          capacity_option_type: CapacityOptionType
          ec2_instance_profile_arn: Ec2InstanceProfileArn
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
          monitoring: Monitoring
          network_configuration:
            To: NetworkConfiguration
            Type: Map
            Schema:
              security_groups: SecurityGroups
              subnets: Subnets
          storage_configuration:
            To: StorageConfiguration
            Type: Map
            Schema:
              storage_size_gib: StorageSizeGiB
      propagate_tags: PropagateTags
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: cluster
