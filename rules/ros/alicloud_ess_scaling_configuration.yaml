Version: 1
ResourceType: {From: alicloud_ess_scaling_configuration, To: ALIYUN::ESS::ScalingConfiguration}
Properties:
  scaling_group_id: ScalingGroupId
  scaling_configuration_name: ScalingConfigurationName
  image_id: ImageId
  image_name: ImageName
  image_options_login_as_non_root: ImageOptionsLoginAsNonRoot
  instance_type: InstanceType
  instance_types: InstanceTypes
  instance_type_override: {To: InstanceTypeOverrides, Type: List, Schema: {instance_type: InstanceType, weighted_capacity: WeightedCapacity}}
  instance_pattern_info:
    To: InstancePatternInfos
    Type: List
    Schema: {architectures: Architectures, burstable_performance: BurstablePerformance, cores: Cores, excluded_instance_types: ExcludedInstanceTypes, instance_family_level: InstanceFamilyLevel, max_price: MaxPrice, memory: Memory}
  instance_name: {To: InstanceName, Default: ESS-Instance}
  instance_description: InstanceDescription
  host_name: HostName
  security_group_id: SecurityGroupId
  security_group_ids: SecurityGroupIds
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_in: InternetMaxBandwidthIn
  internet_max_bandwidth_out: {To: InternetMaxBandwidthOut, Default: 0}
  is_outdated: {To: IoOptimized, Values: {true: none, false: null}}
  io_optimized: {Harmless: the provider ignores it and goes by is_outdated}
  key_name: KeyPairName
  role_name: RamRoleName
  password: Password
  password_inherit: PasswordInherit
  kms_encrypted_password: {Unsupported: ROS cannot decrypt it; pass password as a variable}
  user_data: {To: UserData, Value: 'fit_text(plain_text(value), 32768)'}
  credit_specification: CreditSpecification
  security_enhancement_strategy: SecurityEnhancementStrategy
  resource_group_id: ResourceGroupId
  spot_strategy: SpotStrategy
  spot_duration: SpotDuration
  system_disk_category: {To: SystemDiskCategory, Default: cloud_efficiency}
  system_disk_size: SystemDiskSize
  system_disk_name: SystemDiskDiskName
  system_disk_description: SystemDiskDescription
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_provisioned_iops: SystemDiskProvisionedIops
  system_disk_encrypted: SystemDiskEncrypted
  system_disk_encrypt_algorithm: SystemDiskEncryptAlgorithm
  system_disk_kms_key_id: SystemDiskKMSKeyId
  system_disk_auto_snapshot_policy_id: SystemDiskAutoSnapshotPolicyId
  data_disk:
    To: DiskMappings
    Type: List
    Schema:
      {name: DiskName, size: Size, category: Category, description: Description, device: Device, snapshot_id: SnapshotId, performance_level: PerformanceLevel,
       provisioned_iops: ProvisionedIops, encrypted: Encrypted, kms_key_id: KMSKeyId, auto_snapshot_policy_id: AutoSnapshotPolicyId,
       delete_with_instance: {To: DeleteWithInstance, Default: true}}
  tags: {To: TagList, Handler: tags_dict_to_list}
  active: {Harmless: enabling the group makes this configuration the active one}
  deletion_protection: {Only: [false], Harmless: instances are not protected unless asked}
  force_delete: {Harmless: it changes only how Terraform deletes the configuration}
  substitute: {Harmless: it applies only when Terraform deactivates the configuration}
  override: {Harmless: it applies only when Terraform updates the configuration}
Set:
  SpotPriceLimitForInstanceType: 'first({for l in self.spot_price_limit : l.instance_type => l.price_limit})'
Resources:
  Enable:
    Type: ALIYUN::ESS::ScalingGroupEnable
    When: self.enable == true
    Set: {ScalingGroupId: self.scaling_group_id, ScalingConfigurationId: att("ScalingConfigurationId")}
Checks:
  - When: given(self.active) && self.active != (self.enable == true)
    Argument: active
    Error: ROS activates a configuration exactly when it enables the group with it; give active and enable the same value
  - When: self.enable == true && !given(self.active)
    Argument: enable
    Warning: enabling the group makes this configuration the active one; set enable on that configuration only
Attributes:
  id: ScalingConfigurationId
