Version: 1
ResourceType: {From: alicloud_ecs_instance_set, To: ALIYUN::ECS::InstanceGroup}
Let:
  prepaid: self.instance_charge_type == "PrePaid"
  may_be_essd: >-
    given(self.system_disk_category) &&
    alltrue([for other in ["efficiency", "_ssd", "auto", "entry", "ephemeral"] : !mentions(self.system_disk_category, other)])
Properties:
  amount: {To: MaxAmount, Default: 1}
  image_id: ImageId
  instance_type: InstanceType
  instance_name: InstanceName
  host_name: HostName
  unique_suffix: UniqueSuffix
  description: Description
  zone_id: ZoneId
  vswitch_id: VSwitchId
  security_group_ids: SecurityGroupIds
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_out: {To: InternetMaxBandwidthOut, Default: 0}
  password: Password
  password_inherit: PasswordInherit
  key_pair_name: KeyPairName
  ram_role_name: RamRoleName
  resource_group_id: ResourceGroupId
  deletion_protection: DeletionProtection
  dedicated_host_id: DedicatedHostId
  deployment_set_id: DeploymentSetId
  hpc_cluster_id: HpcClusterId
  auto_release_time: AutoReleaseTime
  security_enhancement_strategy: SecurityEnhancementStrategy
  instance_charge_type: {To: InstanceChargeType, Default: PostPaid}
  period: {To: Period, Value: 'prepaid ? value : null'}
  period_unit: {To: PeriodUnit, Value: 'prepaid ? value : null'}
  auto_renew: {To: AutoRenew, Values: {true: 'True', false: 'False'}}
  auto_renew_period: AutoRenewPeriod
  spot_strategy: SpotStrategy
  spot_price_limit: {To: SpotPriceLimit, Value: 'value == 0 ? null : value'}
  system_disk_category: SystemDiskCategory
  system_disk_size: {To: SystemDiskSize, ZeroIsUnset: true}
  system_disk_name: SystemDiskDiskName
  system_disk_description: SystemDiskDescription
  # The provider drops the level unless the category is written as cloud_essd.
  system_disk_performance_level: {To: SystemDiskPerformanceLevel, When: may_be_essd}
  system_disk_auto_snapshot_policy_id: SystemDiskAutoSnapshotPolicyId
  data_disks:
    To: DiskMappings
    Type: List
    Schema: {disk_name: DiskName, disk_size: Size, disk_category: Category, disk_description: Description, performance_level: PerformanceLevel, snapshot_id: SnapshotId, encrypted: Encrypted, kms_key_id: KMSKeyId, auto_snapshot_policy_id: AutoSnapshotPolicyId}
  network_interfaces:
    To: EniMappings
    Type: List
    Schema: {network_interface_name: NetworkInterfaceName, description: Description, primary_ip_address: PrimaryIpAddress, security_group_id: SecurityGroupId, vswitch_id: VSwitchId}
  tags: {To: Tags, Handler: tags_dict_to_list}
  boot_check_os_with_assistant: {Harmless: it changes only how long Terraform waits}
Set:
  VpcId: peer(self.vswitch_id, "vpc_id")
  AllocatePublicIP: self.internet_max_bandwidth_out > 0
Checks:
  - When: '!given(self.system_disk_category)'
    Argument: system_disk_category
    Code: differs
    Warning: >-
      Terraform lets ECS choose the system disk, which may be cloud_essd at PL0 for an instance type that takes only ESSDs. ROS asks for
      cloud_efficiency, which such a type refuses; set system_disk_category
  - When: 'anytrue([for d in self.data_disks : !given(d.disk_category)])'
    Argument: data_disks
    Code: differs
    Warning: Terraform lets ECS choose the category of a data disk, which may be cloud_auto, and ROS asks for cloud_efficiency; set disk_category
Attributes:
  instance_ids: {Value: '[for i in range(self.amount) : att("InstanceIds")[i]]'}
