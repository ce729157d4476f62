Version: 1
Draft: true
ResourceType: {From: alicloud_cs_managed_kubernetes, To: ALIYUN::CS::ManagedKubernetesCluster}
Properties:
  addons:
    To: Addons
    Type: List
    Schema:
      config: Config
      disabled: {To: Disabled, Default: false}
      name: Name
      version: Version
  cluster_spec: ClusterSpec
  control_plane_log_components: ControlPlaneLogComponents
  control_plane_log_project: ControlPlaneLogProject
  control_plane_log_ttl: ControlPlaneLogTtl
  delete_options:
    To: DeleteOptions
    Type: List
    Schema:
      delete_mode: DeleteMode
      resource_type: ResourceType
  deletion_protection: DeletionProtection
  encryption_provider_key: EncryptionProviderKey
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  load_balancer_spec: LoadBalancerSpec
  name: Name
  node_cidr_mask: {To: NodeCidrMask, Default: 24}
  node_name_mode: NodeNameMode
  os_type: OsType
  platform: Platform
  pod_vswitch_ids: PodVswitchIds
  proxy_mode: {To: ProxyMode, Default: ipvs}
  resource_group_id: ResourceGroupId
  security_group_id: SecurityGroupId
  service_cidr: ServiceCidr
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_ids: VSwitchIds
  worker_data_disks:
    To: WorkerDataDisks
    Type: List
    Schema:
      category: Category
      performance_level: PerformanceLevel
      size: Size
  worker_instance_types: WorkerInstanceTypes
  worker_vswitch_ids: WorkerVSwitchIds
  zone_ids: ZoneIds
Attributes:
  id: ClusterId
  worker_ram_role_name: WorkerRamRoleName
# Unmapped: api_audiences, audit_log_config, auto_mode, availability_zone, client_cert, client_key, cluster_ca_cert, cluster_domain, cluster_network_type, control_plane_endpoints_config, cpu_policy, custom_san, disable_encryption, enable_rrsa, enable_ssh, exclude_autoscaler_nodes, force_update, image_id, install_cloud_monitor, ip_stack, key_name, kms_encrypted_password, kms_encryption_context, kube_config, log_config, maintenance_window, name_prefix, new_nat_gateway, node_port_range, operation_policy, password, pod_cidr, profile, rds_instances, retain_resources, runtime, service_account_issuer, skip_set_certificate_authority, slb_internet_enabled, taints, timezone, upgrade_policy, user_ca, user_data, version, worker_auto_renew, worker_auto_renew_period, worker_data_disk_category, worker_data_disk_size, worker_data_disks.auto_snapshot_policy_id, worker_data_disks.device, worker_data_disks.encrypted, worker_data_disks.kms_key_id, worker_data_disks.name, worker_data_disks.snapshot_id, worker_disk_category, worker_disk_performance_level, worker_disk_size, worker_disk_snapshot_policy_id, worker_instance_charge_type, worker_instance_type, worker_nodes, worker_number, worker_numbers, worker_period, worker_period_unit
