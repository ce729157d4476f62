Version: 1
Draft: true
ResourceType: {From: alicloud_cs_edge_kubernetes, To: ALIYUN::CS::ManagedEdgeKubernetesCluster}
Properties:
  addons:
    To: Addons
    Type: List
    Schema:
      config: Config
      disabled: {To: Disabled, Default: false}
      name: Name
  cluster_spec: ClusterSpec
  deletion_protection: {To: DeletionProtection, Default: false}
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  name: Name
  node_cidr_mask: {To: NodeCidrMask, Default: 24}
  proxy_mode: {To: ProxyMode, Default: ipvs}
  resource_group_id: ResourceGroupId
  service_cidr: ServiceCidr
  tags: {To: Tags, Handler: tags_dict_to_list}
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
# Unmapped: addons.version, availability_zone, client_cert, client_key, cluster_ca_cert, force_update, install_cloud_monitor, key_name, kube_config, load_balancer_spec, log_config, name_prefix, new_nat_gateway, password, pod_cidr, rds_instances, retain_resources, runtime, security_group_id, skip_set_certificate_authority, slb_internet_enabled, user_data, version, worker_data_disks.auto_snapshot_policy_id, worker_data_disks.device, worker_data_disks.encrypted, worker_data_disks.kms_key_id, worker_data_disks.name, worker_data_disks.performance_level, worker_data_disks.snapshot_id, worker_disk_category, worker_disk_performance_level, worker_disk_size, worker_disk_snapshot_policy_id, worker_instance_charge_type, worker_number
