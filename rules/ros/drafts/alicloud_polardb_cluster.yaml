Version: 1
Draft: true
ResourceType: {From: alicloud_polardb_cluster, To: ALIYUN::POLARDB::DBCluster}
Properties:
  allow_shut_down: AllowShutDown
  auto_renew_period: AutoRenewPeriod
  backup_retention_policy_on_cluster_deletion: BackupRetentionPolicyOnClusterDeletion
  clone_data_point: CloneDataPoint
  creation_category: CreationCategory
  creation_option: CreationOption
  db_minor_version: DBMinorVersion
  db_node_class: DBNodeClass
  db_node_num: DBNodeNum
  db_type: DBType
  db_version: DBVersion
  default_time_zone: DefaultTimeZone
  description: DBClusterDescription
  gdn_id: GDNId
  hot_standby_cluster: HotStandbyCluster
  loose_polar_log_bin: LoosePolarLogBin
  loose_xengine: LooseXEngine
  loose_xengine_use_memory_pct: LooseXEngineUseMemoryPct
  lower_case_table_names: LowerCaseTableNames
  maintain_time: MaintainTime
  parameter_group_id: ParameterGroupId
  pay_type: {To: PayType, Default: PostPaid}
  period: Period
  provisioned_iops: ProvisionedIops
  proxy_class: ProxyClass
  proxy_type: ProxyType
  renewal_status: RenewalStatus
  resource_group_id: ResourceGroupId
  scale_max: ScaleMax
  scale_min: ScaleMin
  scale_ro_num_max: ScaleRoNumMax
  scale_ro_num_min: ScaleRoNumMin
  security_group_ids: SecurityGroupIds
  serverless_type: ServerlessType
  source_resource_id: SourceResourceId
  standby_az: StandbyAZ
  storage_pay_type: StoragePayType
  storage_space: StorageSpace
  storage_type: StorageType
  strict_consistency: StrictConsistency
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  connection_string: ClusterConnectionString
  description: DBClusterDescription
  id: DBClusterId
# Unmapped: collector_status, compress_storage, db_cluster_ip_array, db_node_count, db_node_id, deletion_lock, enable_automatic_rotation, enable_dynamodb, encrypt_new_tables, encryption_key, from_time_service, global_security_group_list, hot_replica_mode, imci_switch, modify_type, parameters, planned_end_time, planned_start_time, role_arn, scale_ap_ro_num_max, scale_ap_ro_num_min, seconds_until_auto_pause, security_ips, serverless_rule_cpu_enlarge_threshold, serverless_rule_cpu_shrink_threshold, serverless_rule_mode, serverless_steady_switch, sub_category, target_db_revision_version_code, target_minor_version, tde_status, upgrade_type
