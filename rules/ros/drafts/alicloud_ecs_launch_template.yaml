Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_launch_template, To: ALIYUN::ECS::LaunchTemplate}
Properties:
  auto_release_time: AutoReleaseTime
  deployment_set_id: DeploymentSetId
  description: Description
  host_name: HostName
  image_id: ImageId
  image_owner_alias: ImageOwnerAlias
  instance_charge_type: InstanceChargeType
  instance_name: InstanceName
  instance_type: InstanceType
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_out: InternetMaxBandwidthOut
  io_optimized: IoOptimized
  key_pair_name: KeyPairName
  launch_template_name: LaunchTemplateName
  name: LaunchTemplateName
  network_interfaces:
    To: NetworkInterfaces
    Type: List
    Schema:
      description: Description
      security_group_id: SecurityGroupId
      vswitch_id: VSwitchId
  network_type: NetworkType
  password_inherit: PasswordInherit
  period: Period
  private_ip_address: PrivateIpAddress
  ram_role_name: RamRoleName
  resource_group_id: ResourceGroupId
  security_enhancement_strategy: SecurityEnhancementStrategy
  security_group_id: SecurityGroupId
  security_group_ids: SecurityGroupIds
  spot_duration: {To: SpotDuration, Default: "1"}
  spot_price_limit: SpotPriceLimit
  spot_strategy: SpotStrategy
  system_disk_category: SystemDiskCategory
  system_disk_description: SystemDiskDescription
  system_disk_size: SystemDiskSize
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_resource_group_id: TemplateResourceGroupId
  template_tags: {To: TemplateTags, Handler: tags_dict_to_list}
  userdata: UserData
  version_description: VersionDescription
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  default_version_number: DefaultVersionNumber
  id: LaunchTemplateId
  latest_version_number: LatestVersionNumber
  launch_template_name: LaunchTemplateName
  name: LaunchTemplateName
# Unmapped: auto_renew, auto_renew_period, data_disks, default_version_number, enable_vm_os_config, http_endpoint, http_put_response_hop_limit, http_tokens, image_options, internet_max_bandwidth_in, network_interfaces.delete_on_release, network_interfaces.name, network_interfaces.primary_ip, period_unit, system_disk, system_disk_name, update_default_version_number, user_data, vpc_id
