Version: 1
ResourceType: {From: alicloud_instance, To: ALIYUN::ECS::Instance}
Checked: source
Let:
  # ALIYUN::ECS::Instance lacks these settings; a group of one instance has them.
  needs_group: >-
    self.system_disk_encrypted == true || self.system_disk_bursting_enabled == true || self.enable_jumbo_frame == true ||
    given(first(self.system_disk_kms_key_id, self.system_disk_encrypt_algorithm, self.system_disk_auto_snapshot_policy_id,
    self.system_disk_storage_cluster_id, self.system_disk_provisioned_iops, self.auto_release_time, self.ipv6_addresses, self.ipv6_address_count,
    self.launch_template_id, self.launch_template_name, self.cpu_options, self.image_options)) ||
    anytrue([for d in self.data_disks : d.encrypted == true || given(first(d.kms_key_id, d.auto_snapshot_policy_id, d.provisioned_iops, d.bursting_enabled))])
  prepaid: self.instance_charge_type == "PrePaid"
  # Unlike prepaid, this leaves a variable a parameter unless it says PrePaid.
  may_be_postpaid: '!mentions(self.instance_charge_type, "PrePaid")'
  vswitch: first(self.vswitch_id, self.subnet_id)
  may_be_essd: >-
    given(self.system_disk_category) &&
    alltrue([for other in ["efficiency", "_ssd", "auto", "entry", "ephemeral"] : !mentions(self.system_disk_category, other)])
  # The provider drops a price limit unless the strategy is SpotWithPriceLimit.
  may_limit_price: >-
    given(self.spot_strategy) && alltrue([for other in ["NoSpot", "SpotAsPriceGo"] : !mentions(self.spot_strategy, other)])
Properties:
  image_id: ImageId
  instance_type: InstanceType
  instance_name: InstanceName
  description: Description
  host_name: HostName
  availability_zone: ZoneId
  vswitch_id: VSwitchId
  subnet_id: VSwitchId
  security_groups: SecurityGroupIds
  private_ip: PrivateIpAddress
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_out: {To: InternetMaxBandwidthOut, Default: 0}
  allocate_public_ip: {Harmless: the provider ignores it and goes by internet_max_bandwidth_out}
  io_optimized: {Harmless: the provider ignores it and goes by is_outdated}
  is_outdated: {To: IoOptimized, Values: {true: none, false: null}}
  password: Password
  password_inherit: PasswordInherit
  kms_encrypted_password: {Unsupported: ROS cannot decrypt it; pass password as a variable}
  key_name: KeyPairName
  role_name: RamRoleName
  user_data: {To: UserData, Value: 'fit_text(plain_text(value), 32768)'}
  resource_group_id: ResourceGroupId
  credit_specification: CreditSpecification
  # The provider drops both for a subscription. Only a group of one instance can have a release time.
  deletion_protection: {To: DeletionProtection, When: may_be_postpaid}
  auto_release_time: {When: may_be_postpaid}
  dedicated_host_id: DedicatedHostId
  deployment_set_id: DeploymentSetId
  hpc_cluster_id: HpcClusterId
  http_endpoint: HttpEndpoint
  http_tokens: HttpTokens
  security_enhancement_strategy: SecurityEnhancementStrategy
  private_pool_options_id: PrivatePoolOptions.Id
  private_pool_options_match_criteria: PrivatePoolOptions.MatchCriteria
  instance_charge_type: {To: InstanceChargeType, Default: PostPaid}
  period: {To: Period, Value: 'prepaid ? (value == 0 ? null : value) : null'}
  period_unit: {To: PeriodUnit, Value: 'prepaid ? value : null'}
  renewal_status: {To: AutoRenew, Value: '!prepaid ? null : value == "NotRenewal" ? unsupported("ROS cannot set NotRenewal; set it after deployment") : value == "AutoRenewal" ? "True" : "False"'}
  auto_renew_period: {To: AutoRenewPeriod, When: prepaid && self.renewal_status == "AutoRenewal"}
  spot_strategy: {To: SpotStrategy, Value: 'prepaid ? null : value'}
  spot_price_limit: {To: SpotPriceLimit, Value: 'prepaid ? null : value == 0 ? null : may_limit_price ? value : null'}
  spot_duration: SpotDuration
  spot_interruption_behavior: SpotInterruptionBehavior
  system_disk_category: SystemDiskCategory
  system_disk_size: {To: SystemDiskSize, ZeroIsUnset: true}
  system_disk_name: SystemDiskDiskName
  system_disk_description: SystemDiskDescription
  # The provider drops the level unless the category is written as cloud_essd.
  system_disk_performance_level: {To: SystemDiskPerformanceLevel, When: may_be_essd}
  system_disk_encrypted: {Only: [false], Harmless: a disk is not encrypted unless asked}
  data_disks:
    To: DiskMappings
    Type: List
    Schema:
      name: DiskName
      size: Size
      category: {To: Category, Default: cloud_efficiency} # the provider sends this, and leaves ECS no choice
      description: Description
      device: Device
      snapshot_id: SnapshotId
      performance_level: {To: PerformanceLevel, Value: 'block.category == "cloud_essd" ? value : null'}
      encrypted: {Only: [false], Harmless: a disk is not encrypted unless asked}
      delete_with_instance: {Only: [true], Harmless: disks made with an instance are released with it}
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
  enable_jumbo_frame: {Only: [false], Harmless: jumbo frames are off unless asked}
  system_disk_bursting_enabled: {Only: [false], Harmless: bursting is off unless asked}
  maintenance_notify: {Only: [false], Harmless: notices are off unless asked}
  maintenance_action: {Only: [AutoRecover], Harmless: a new instance recovers by itself}
  volume_tags: {Unsupported: ROS has no tags for an instance's disks; tag them after deployment}
  status: {Only: [Running], Harmless: a new instance is running}
  source_dest_check: {Only: [false], Harmless: the check is off in a new instance}
  stopped_mode: {Harmless: it applies only when Terraform stops the instance}
  force_delete: {To: SubscriptionDeletionForce, Value: 'prepaid ? value : null'}
  include_data_disks: {Harmless: it applies only when Terraform changes the charge type}
  operator_type: {Harmless: it applies only when Terraform changes the instance type}
Set:
  VpcId: first(self.vpc_id, peer(vswitch, "vpc_id"))
  AllocatePublicIP: self.internet_max_bandwidth_out > 0
Checks:
  - When: '!given(self.system_disk_category) && !given(first(self.launch_template_id, self.launch_template_name))'
    Argument: system_disk_category
    Code: differs
    Warning: >-
      Terraform lets ECS choose the system disk, which may be cloud_essd at PL0 for an instance type that takes only ESSDs. ROS asks for
      cloud_efficiency, which such a type refuses; set system_disk_category
Cases:
  - When: needs_group
    To: ALIYUN::ECS::InstanceGroup
    Constants: {MaxAmount: 1, UpdatePolicy: ForAllInstances}
    Properties:
      system_disk_encrypted: SystemDiskEncrypted
      system_disk_kms_key_id: SystemDiskKMSKeyId
      system_disk_encrypt_algorithm: SystemDiskEncryptAlgorithm
      system_disk_auto_snapshot_policy_id: SystemDiskAutoSnapshotPolicyId
      system_disk_storage_cluster_id: SystemDiskStorageClusterId
      system_disk_provisioned_iops: SystemDiskProvisionedIops
      system_disk_bursting_enabled: SystemDiskBurstingEnabled
      enable_jumbo_frame: NetworkOptions.EnableJumboFrame
      auto_release_time: {To: AutoReleaseTime, When: may_be_postpaid}
      ipv6_addresses: Ipv6Addresses
      ipv6_address_count: Ipv6AddressCount
      launch_template_id: LaunchTemplateId
      launch_template_name: LaunchTemplateName
      launch_template_version: LaunchTemplateVersion
      cpu_options: {To: CpuOptions, Type: Map, Schema: {core_count: Core, threads_per_core: ThreadsPerCore}}
      image_options: {To: ImageOptions, Type: Map, Schema: {login_as_non_root: LoginAsNonRoot}}
      data_disks:
        To: DiskMappings
        Type: List
        Schema:
          name: DiskName
          size: Size
          category: {To: Category, Default: cloud_efficiency}
          description: Description
          device: Device
          snapshot_id: SnapshotId
          performance_level: {To: PerformanceLevel, Value: 'block.category == "cloud_essd" ? value : null'}
          provisioned_iops: {To: ProvisionedIops, Value: 'block.category == "cloud_auto" ? value : null'}
          bursting_enabled: {To: BurstingEnabled, Value: 'block.category == "cloud_auto" ? value : null'}
          encrypted: Encrypted
          kms_key_id: KMSKeyId
          auto_snapshot_policy_id: AutoSnapshotPolicyId
          delete_with_instance: {Only: [true], Harmless: disks made with an instance are released with it}
    Checks:
      - When: given(first(self.launch_template_id, self.launch_template_name))
        Warning: the template's charge types, public bandwidth and system disk category win over those of the launch template; set them on the instance if they differ
    Attributes:
      id: InstanceIds.0
      public_ip: {Value: 'self.internet_max_bandwidth_out > 0 ? att("PublicIps")[0] : ""'}
      private_ip: PrivateIps.0
      primary_ip_address: PrivateIps.0
      host_name: HostNames.0
      availability_zone: ZoneIds.0
      network_interface_id: {Value: 'unsupported("ROS does not tell the primary interface of an instance in a group")'}
Attributes:
  status: {Value: '"Running"'}
  description: {Value: '""'}
  tags: {Value: '{}'}
  id: InstanceId
  public_ip: PublicIp
  private_ip: PrivateIp
  primary_ip_address: PrivateIp
  host_name: HostName
  availability_zone: ZoneId
  network_interface_id: PrimaryNetworkInterfaceId
  vpc_id: {Value: '!given(peer(vswitch, "vpc_id")) ? unsupported("the vSwitch is not in the stack; set vpc_id") : peer(vswitch, "vpc_id")'}
