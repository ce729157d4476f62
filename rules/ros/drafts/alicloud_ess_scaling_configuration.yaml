Version: 1
Draft: true
ResourceType: {From: alicloud_ess_scaling_configuration, To: ALIYUN::ESS::ScalingConfiguration}
Properties:
  credit_specification: CreditSpecification
  host_name: HostName
  image_id: ImageId
  image_name: ImageName
  image_options_login_as_non_root: ImageOptionsLoginAsNonRoot
  instance_description: InstanceDescription
  instance_name: {To: InstanceName, Default: ESS-Instance}
  instance_pattern_info:
    To: InstancePatternInfos
    Type: List
    Schema:
      architectures: Architectures
      burstable_performance: BurstablePerformance
      cores: Cores
      excluded_instance_types: ExcludedInstanceTypes
      instance_family_level: InstanceFamilyLevel
      max_price: MaxPrice
      memory: Memory
  instance_type: InstanceType
  instance_type_override:
    To: InstanceTypeOverrides
    Type: List
    Schema:
      instance_type: InstanceType
      weighted_capacity: WeightedCapacity
  instance_types: InstanceTypes
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_in: InternetMaxBandwidthIn
  internet_max_bandwidth_out: InternetMaxBandwidthOut
  io_optimized: IoOptimized
  password: {To: Password, Secret: true}
  password_inherit: {To: PasswordInherit, Default: false}
  resource_group_id: ResourceGroupId
  scaling_configuration_name: ScalingConfigurationName
  scaling_group_id: ScalingGroupId
  security_enhancement_strategy: SecurityEnhancementStrategy
  security_group_id: SecurityGroupId
  security_group_ids: SecurityGroupIds
  spot_duration: SpotDuration
  spot_strategy: SpotStrategy
  system_disk_auto_snapshot_policy_id: SystemDiskAutoSnapshotPolicyId
  system_disk_category: {To: SystemDiskCategory, Default: cloud_efficiency}
  system_disk_description: SystemDiskDescription
  system_disk_encrypt_algorithm: SystemDiskEncryptAlgorithm
  system_disk_encrypted: SystemDiskEncrypted
  system_disk_kms_key_id: SystemDiskKMSKeyId
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_provisioned_iops: SystemDiskProvisionedIops
  system_disk_size: SystemDiskSize
# Unmapped: active, custom_priorities, data_disk, dedicated_host_cluster_id, deletion_protection, enable, force_delete, http_endpoint, instance_ids, instance_pattern_info.cpu_architectures, instance_pattern_info.gpu_specs, instance_pattern_info.instance_categories, instance_pattern_info.instance_type_families, instance_pattern_info.maximum_cpu_core_count, instance_pattern_info.maximum_gpu_amount, instance_pattern_info.maximum_memory_size, instance_pattern_info.minimum_baseline_credit, instance_pattern_info.minimum_cpu_core_count, instance_pattern_info.minimum_eni_ipv6_address_quantity, instance_pattern_info.minimum_eni_private_ip_address_quantity, instance_pattern_info.minimum_eni_quantity, instance_pattern_info.minimum_gpu_amount, instance_pattern_info.minimum_initial_credit, instance_pattern_info.minimum_memory_size, instance_pattern_info.physical_processor_models, is_outdated, key_name, kms_encrypted_password, kms_encryption_context, network_interfaces, override, resource_pool_options_private_pool_ids, resource_pool_options_private_pool_tags, resource_pool_options_strategy, role_name, spot_price_limit, substitute, system_disk_name, tags, user_data
