Version: 1
ResourceType: {From: alicloud_instance, To: ALIYUN::ECS::Instance}
Let:
  prepaid: self.instance_charge_type == "PrePaid"
  vswitch: first(self.vswitch_id, self.subnet_id)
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
  user_data: {To: UserData, Value: plain_text(value)}
  resource_group_id: ResourceGroupId
  credit_specification: CreditSpecification
  deletion_protection: DeletionProtection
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
  auto_renew_period: {To: AutoRenewPeriod, Value: 'prepaid ? value : null'}
  spot_strategy: {To: SpotStrategy, Value: 'prepaid ? null : value'}
  spot_price_limit: {To: SpotPriceLimit, Value: 'prepaid ? null : value == 0 ? null : value'}
  spot_duration: SpotDuration
  spot_interruption_behavior: SpotInterruptionBehavior
  system_disk_category: SystemDiskCategory
  system_disk_size: SystemDiskSize
  system_disk_name: SystemDiskDiskName
  system_disk_description: SystemDiskDescription
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_encrypted: {Only: [false], Harmless: a disk is not encrypted unless asked}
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
      encrypted: {Only: [false], Harmless: a disk is not encrypted unless asked}
      delete_with_instance: {Only: [true], Harmless: disks made with an instance are released with it}
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
  status: {Only: [Running], Harmless: a new instance is running}
  source_dest_check: {Only: [false], Harmless: the check is off in a new instance}
  stopped_mode: {Harmless: it applies only when Terraform stops the instance}
  force_delete: {To: SubscriptionDeletionForce, Value: 'prepaid ? value : null'}
  include_data_disks: {Harmless: it applies only when Terraform changes the charge type}
  operator_type: {Harmless: it applies only when Terraform changes the instance type}
Set:
  VpcId: first(self.vpc_id, peer(vswitch, "vpc_id"))
  AllocatePublicIP: self.internet_max_bandwidth_out > 0
Attributes:
  id: InstanceId
  public_ip: PublicIp
  private_ip: PrivateIp
  primary_ip_address: PrivateIp
  host_name: HostName
  availability_zone: ZoneId
  network_interface_id: PrimaryNetworkInterfaceId
  vpc_id: {Value: '!given(peer(vswitch, "vpc_id")) ? unsupported("the vSwitch is not in the stack; set vpc_id") : peer(vswitch, "vpc_id")'}
