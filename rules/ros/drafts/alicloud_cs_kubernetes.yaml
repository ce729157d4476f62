Version: 1
Draft: true
ResourceType: {From: alicloud_cs_kubernetes, To: ALIYUN::CS::KubernetesCluster}
Properties:
  addons:
    To: Addons
    Type: List
    Schema:
      config: Config
      disabled: {To: Disabled, Default: false}
      name: Name
  cpu_policy: CpuPolicy
  delete_options:
    To: DeleteOptions
    Type: List
    Schema:
      delete_mode: DeleteMode
      resource_type: ResourceType
  deletion_protection: {To: DeletionProtection, Default: false}
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  load_balancer_spec: LoadBalancerSpec
  master_auto_renew: MasterAutoRenew
  master_auto_renew_period: MasterAutoRenewPeriod
  master_instance_charge_type: {To: MasterInstanceChargeType, Default: PostPaid}
  master_instance_types: MasterInstanceTypes
  master_vswitch_ids: MasterVSwitchIds
  name: Name
  node_cidr_mask: {To: NodeCidrMask, Default: 24}
  node_name_mode: NodeNameMode
  node_port_range: NodePortRange
  os_type: {To: OsType, Default: Linux}
  platform: Platform
  pod_vswitch_ids: PodVswitchIds
  proxy_mode: ProxyMode
  resource_group_id: ResourceGroupId
  security_group_id: SecurityGroupId
  service_cidr: ServiceCidr
  tags: {To: Tags, Handler: tags_dict_to_list}
  timezone: TimeZone
  user_ca: UserCa
  worker_data_disks:
    To: WorkerDataDisks
    Type: List
    Schema:
      category: Category
      size: Size
  worker_instance_types: WorkerInstanceTypes
  worker_vswitch_ids: WorkerVSwitchIds
Attributes:
  id: ClusterId
  worker_ram_role_name: WorkerRamRoleName
# Unmapped: addons.version, api_audiences, availability_zone, client_cert, client_key, cluster_ca_cert, cluster_domain, cluster_network_type, custom_san, enable_ssh, exclude_autoscaler_nodes, force_update, image_id, install_cloud_monitor, key_name, kms_encrypted_password, kms_encryption_context, kube_config, log_config, master_disk_category, master_disk_performance_level, master_disk_size, master_disk_snapshot_policy_id, master_instance_type, master_period, master_period_unit, name_prefix, new_nat_gateway, nodes, password, pod_cidr, rds_instances, retain_resources, runtime, service_account_issuer, skip_set_certificate_authority, slb_internet_enabled, taints, user_data, version, vswitch_id, vswitch_ids, worker_auto_renew, worker_auto_renew_period, worker_data_disk_category, worker_data_disk_size, worker_data_disks.auto_snapshot_policy_id, worker_data_disks.device, worker_data_disks.encrypted, worker_data_disks.kms_key_id, worker_data_disks.name, worker_data_disks.performance_level, worker_data_disks.snapshot_id, worker_disk_category, worker_disk_performance_level, worker_disk_size, worker_disk_snapshot_policy_id, worker_instance_charge_type, worker_instance_type, worker_nodes, worker_number, worker_numbers, worker_period, worker_period_unit
