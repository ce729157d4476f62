Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_instance_set, To: ALIYUN::ECS::InstanceGroup}
Properties:
  auto_release_time: AutoReleaseTime
  auto_renew_period: AutoRenewPeriod
  dedicated_host_id: DedicatedHostId
  deletion_protection: DeletionProtection
  deployment_set_id: DeploymentSetId
  description: Description
  host_name: HostName
  hpc_cluster_id: HpcClusterId
  image_id: ImageId
  instance_charge_type: InstanceChargeType
  instance_name: InstanceName
  instance_type: InstanceType
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_out: InternetMaxBandwidthOut
  key_pair_name: KeyPairName
  launch_template_id: LaunchTemplateId
  launch_template_name: LaunchTemplateName
  launch_template_version: LaunchTemplateVersion
  password: {To: Password, Secret: true}
  password_inherit: PasswordInherit
  period: Period
  period_unit: PeriodUnit
  ram_role_name: RamRoleName
  resource_group_id: ResourceGroupId
  security_enhancement_strategy: SecurityEnhancementStrategy
  security_group_ids: SecurityGroupIds
  spot_price_limit: SpotPriceLimit
  spot_strategy: SpotStrategy
  system_disk_auto_snapshot_policy_id: SystemDiskAutoSnapshotPolicyId
  system_disk_category: SystemDiskCategory
  system_disk_description: SystemDiskDescription
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_size: SystemDiskSize
  tags: {To: Tags, Handler: tags_dict_to_list}
  unique_suffix: UniqueSuffix
  vswitch_id: VSwitchId
  zone_id: ZoneId
# Unmapped: amount, auto_renew, boot_check_os_with_assistant, data_disks, exclude_instance_filter, network_interfaces, system_disk_name
