Version: 1
ResourceType: {From: alicloud_ess_scaling_configuration, To: ALIYUN::ESS::ScalingConfiguration}
Checked: source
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
    Schema:
      architectures: Architectures
      burstable_performance: BurstablePerformance
      cores: {To: Cores, ZeroIsUnset: true}
      excluded_instance_types: ExcludedInstanceTypes
      instance_family_level: InstanceFamilyLevel
      max_price: {To: MaxPrice, ZeroIsUnset: true, Value: 'tonumber(format("%.2f", value))'} # sent with two decimals
      memory: {To: Memory, ZeroIsUnset: true}
  instance_name: {To: InstanceName, Default: ESS-Instance}
  instance_description: InstanceDescription
  host_name: HostName
  security_group_id: SecurityGroupId
  security_group_ids: SecurityGroupIds
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_in: {To: InternetMaxBandwidthIn, ZeroIsUnset: true}
  internet_max_bandwidth_out: {To: InternetMaxBandwidthOut, Default: 0}
  # The provider always says which; ROS documents none as its default.
  is_outdated: {To: IoOptimized, Default: false, Values: {true: none, false: optimized}}
  io_optimized: {Harmless: the provider ignores it and goes by is_outdated}
  key_name: KeyPairName
  role_name: RamRoleName
  # The provider drops it for the image's own.
  password: {To: Password, When: '!mentions(first(self.password_inherit, false), "true")'}
  password_inherit: PasswordInherit
  kms_encrypted_password: {Unsupported: ROS cannot decrypt it; pass password as a variable}
  user_data: {To: UserData, Value: 'fit_text(plain_text(value), 32768)'}
  credit_specification: CreditSpecification
  security_enhancement_strategy: SecurityEnhancementStrategy
  resource_group_id: ResourceGroupId
  spot_strategy: SpotStrategy
  spot_duration: SpotDuration
  system_disk_category: {To: SystemDiskCategory, Default: cloud_efficiency} # the provider sends this, and leaves ECS no choice
  system_disk_size: SystemDiskSize
  system_disk_name: SystemDiskDiskName
  system_disk_description: SystemDiskDescription
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_provisioned_iops: {To: SystemDiskProvisionedIops, ZeroIsUnset: true}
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
  force_delete: {OnDelete: "Terraform deletes the group and its instances with the group's last configuration, and ROS has no such setting; remove the group from the stack together with the configuration"}
  substitute: {Harmless: it applies only when Terraform deactivates the configuration}
  override: {Harmless: it applies only when Terraform updates the configuration}
Set:
  # The provider rounds a price to two decimals.
  SpotPriceLimitForInstanceType: 'first({for l in self.spot_price_limit : l.instance_type => tonumber(format("%.2f", first(l.price_limit, 0)))})'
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
  - When: 'anytrue([for d in self.data_disk : !given(d.category)])'
    Argument: data_disk
    Code: differs
    Warning: Terraform lets the service choose the category of a data disk, and ROS documents cloud, the basic disk, as its default; set category
Attributes:
  id: ScalingConfigurationId
