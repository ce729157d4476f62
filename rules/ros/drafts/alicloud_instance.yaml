Version: 1
Draft: true
ResourceType: {From: alicloud_instance, To: ALIYUN::ECS::Instance}
Properties:
  allocate_public_ip: AllocatePublicIP
  auto_renew_period: AutoRenewPeriod
  credit_specification: CreditSpecification
  dedicated_host_id: DedicatedHostId
  deletion_protection: DeletionProtection
  deployment_set_id: DeploymentSetId
  description: Description
  host_name: HostName
  hpc_cluster_id: HpcClusterId
  http_endpoint: HttpEndpoint
  http_tokens: HttpTokens
  image_id: ImageId
  instance_charge_type: InstanceChargeType
  instance_name: InstanceName
  instance_type: InstanceType
  internet_charge_type: InternetChargeType
  internet_max_bandwidth_out: InternetMaxBandwidthOut
  io_optimized: IoOptimized
  password: {To: Password, Secret: true}
  password_inherit: PasswordInherit
  period: Period
  period_unit: PeriodUnit
  resource_group_id: ResourceGroupId
  security_enhancement_strategy: SecurityEnhancementStrategy
  spot_duration: SpotDuration
  spot_interruption_behavior: SpotInterruptionBehavior
  spot_price_limit: SpotPriceLimit
  spot_strategy: SpotStrategy
  system_disk_category: SystemDiskCategory
  system_disk_description: SystemDiskDescription
  system_disk_performance_level: SystemDiskPerformanceLevel
  system_disk_size: SystemDiskSize
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  host_name: HostName
  id: InstanceId
  private_ip: PrivateIp
  public_ip: PublicIp
# Unmapped: auto_release_time, availability_zone, cpu_options, data_disks, dry_run, enable_high_density_mode, enable_jumbo_frame, force_delete, http_put_response_hop_limit, image_options, include_data_disks, internet_max_bandwidth_in, ipv6_address_count, ipv6_addresses, is_outdated, key_name, kms_encrypted_password, kms_encryption_context, launch_template_id, launch_template_name, launch_template_version, maintenance_action, maintenance_notify, maintenance_time, network_card_index, network_interface_id, network_interface_traffic_mode, network_interfaces, operator_type, private_ip, private_pool_options_id, private_pool_options_match_criteria, queue_pair_number, renewal_status, role_name, secondary_private_ip_address_count, secondary_private_ips, security_groups, source_dest_check, status, stopped_mode, subnet_id, system_disk_auto_snapshot_policy_id, system_disk_bursting_enabled, system_disk_encrypt_algorithm, system_disk_encrypted, system_disk_kms_key_id, system_disk_name, system_disk_provisioned_iops, system_disk_storage_cluster_id, user_data, volume_tags
