Version: 1
ResourceType: {From: alicloud_polardb_cluster, To: ALIYUN::POLARDB::DBCluster}
Properties:
  db_type: DBType
  db_version: DBVersion
  db_minor_version: DBMinorVersion
  db_node_class: DBNodeClass
  db_node_num: DBNodeNum
  description: DBClusterDescription
  vswitch_id: VSwitchId
  standby_az: StandbyAZ
  resource_group_id: ResourceGroupId
  db_node_count: {To: DBNodeNum, Value: 'self.db_type == "MySQL" ? value : value == 2 ? null : unsupported("ROS sets the number of nodes for MySQL only")'}
  pay_type: {To: PayType, Default: PostPaid, Values: {PostPaid: Postpaid, PrePaid: Prepaid}}
  period: {To: Period, Value: 'self.pay_type == "PrePaid" ? value : null'}
  renewal_status: {To: RenewalStatus, Default: NotRenewal, Value: 'self.pay_type == "PrePaid" ? value : null'}
  auto_renew_period: {To: AutoRenewPeriod, Default: 1, Value: 'self.pay_type == "PrePaid" ? value : null'}
  security_ips: {To: SecurityIPList, Handler: comma_join}
  db_cluster_ip_array:
    Type: List
    Schema:
      db_cluster_ip_array_name: {Default: default}
      modify_mode: {Only: [Cover], Harmless: ROS sets the whole list}
  security_group_ids: SecurityGroupIds
  maintain_time: MaintainTime
  backup_retention_policy_on_cluster_deletion: BackupRetentionPolicyOnClusterDeletion
  creation_category: CreationCategory
  source_resource_id: SourceResourceId
  clone_data_point: CloneDataPoint
  gdn_id: GDNId
  default_time_zone: DefaultTimeZone
  lower_case_table_names: LowerCaseTableNames
  parameter_group_id: ParameterGroupId
  loose_polar_log_bin: LoosePolarLogBin
  loose_xengine: LooseXEngine
  loose_xengine_use_memory_pct: LooseXEngineUseMemoryPct
  proxy_class: ProxyClass
  proxy_type: ProxyType
  storage_type: StorageType
  storage_space: StorageSpace
  provisioned_iops: ProvisionedIops
  strict_consistency: StrictConsistency
  scale_min: ScaleMin
  scale_max: ScaleMax
  scale_ro_num_min: ScaleRoNumMin
  scale_ro_num_max: ScaleRoNumMax
  allow_shut_down: AllowShutDown
  creation_option: {To: CreationOption, Only: [Normal, CloneFromPolarDB, CloneFromRDS, MigrationFromRDS, CreateGdnStandby]}
  serverless_type: {To: ServerlessType, Only: [AgileServerless]}
  storage_pay_type: {To: StoragePayType, Values: {PostPaid: Postpaid, PrePaid: Prepaid}}
  hot_standby_cluster: {To: HotStandbyCluster, Only: ["ON", "OFF"], Value: 'value == "ON" && self.creation_category == "SENormal" ? "STANDBY" : value'}
  deletion_lock: {To: DeletionProtection, Values: {"0": false, "1": true}}
  tde_status: {To: TDEStatus, Default: Disabled, Values: {Enabled: true, Disabled: false}}
  parameters: {To: DBClusterParameters.Parameters, Value: 'jsonencode({for p in value : p.name => tostring(p.value)})'}
  collector_status: {Only: [Disabled], Harmless: the SQL collector is off in a new cluster}
  modify_type: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {VpcId: vpc, ZoneId: zone}
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
  Whitelist:
    Type: ALIYUN::POLARDB::DBClusterAccessWhiteList
    ForEach: self.db_cluster_ip_array
    Set:
      DBClusterId: att("DBClusterId")
      DBClusterIPArrayName: each.value.db_cluster_ip_array_name
      SecurityIps: join(",", each.value.security_ips)
Checks:
  - When: 'self.tde_status == "Enabled" && self.db_type == "MySQL"'
    Argument: tde_status
    Error: ROS turns TDE on for PostgreSQL and Oracle only; turn it on after deployment
Attributes:
  id: DBClusterId
  connection_string: ClusterConnectionString
  description: DBClusterDescription
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
  port: {Value: 'self.db_type == "MySQL" ? "3306" : unsupported("ROS does not give the port of a cluster")'}
