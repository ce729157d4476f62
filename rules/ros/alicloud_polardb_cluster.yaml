Version: 1
ResourceType: {From: alicloud_polardb_cluster, To: ALIYUN::POLARDB::DBCluster}
Properties:
  zone_id: {Respelled: 'trim(value, " ")'}
  db_type: {To: DBType, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  db_version: {To: DBVersion, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  db_minor_version: DBMinorVersion
  db_node_class: DBNodeClass
  description: DBClusterDescription
  vswitch_id: VSwitchId
  resource_group_id: ResourceGroupId
  # The provider creates db_node_num nodes, then adds or removes some to reach db_node_count, unless the cluster is Basic.
  db_node_num: {To: DBNodeNum, When: '(standard || self.creation_category == "Normal") && !given(self.db_node_count)'}
  db_node_count:
    To: DBNodeNum
    When: self.creation_category != "Basic"
    Value: 'mysql ? value : value == (standard ? 1 : 2) ? null : unsupported("ROS sets the number of nodes for MySQL only")'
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
  parameter_group_id: ParameterGroupId
  storage_type: StorageType
  storage_space: StorageSpace
  strict_consistency: StrictConsistency
  clone_data_point: {To: CloneDataPoint, Value: 'self.creation_option == "CloneFromRDS" ? "LATEST" : value'}
  # Where the engine cannot be made in the way that is asked for, the provider makes an empty cluster.
  creation_option:
    To: CreationOption
    Only: [Normal, CloneFromPolarDB, CloneFromRDS, MigrationFromRDS, CreateGdnStandby]
    Value: 'plain || copies || follows ? value : null'
  # The provider drops each of these where its When does not hold, in the plan or in the request.
  source_resource_id: {To: SourceResourceId, When: copies}
  gdn_id: {To: GDNId, When: follows}
  standby_az: {To: StandbyAZ, Value: trimmed(value), When: 'plain && self.hot_standby_cluster != "OFF" && !mentions(value, "auto")'}
  default_time_zone: {To: DefaultTimeZone, When: mysql && plain}
  lower_case_table_names: {To: LowerCaseTableNames, When: mysql && plain}
  loose_polar_log_bin: {To: LoosePolarLogBin, When: mysql && plain}
  loose_xengine: {To: LooseXEngine, When: 'mysql8 && self.creation_option != "CreateGdnStandby"'}
  loose_xengine_use_memory_pct: {To: LooseXEngineUseMemoryPct, When: 'mysql8 && !follows && self.loose_xengine == "ON"'}
  proxy_class: {To: ProxyClass, When: standard}
  proxy_type: {To: ProxyType, When: 'standard || self.creation_category == "Normal"'}
  provisioned_iops: {To: ProvisionedIops, When: 'standard && self.storage_type == "ESSDAUTOPL"'}
  scale_min: {To: ScaleMin, When: scales}
  scale_max: {To: ScaleMax, When: scales}
  allow_shut_down: {To: AllowShutDown, When: scales}
  # It sends both limits on readers for every serverless cluster, as 0 if they are unset or dropped.
  scale_ro_num_min: {To: ScaleRoNumMin, Default: 0, When: serverless, Value: 'scales ? value : 0'}
  scale_ro_num_max: {To: ScaleRoNumMax, Default: 0, When: serverless, Value: 'scales ? value : 0'}
  serverless_type: {To: ServerlessType, Only: [AgileServerless]}
  storage_pay_type: {To: StoragePayType, Values: {PostPaid: Postpaid, PrePaid: Prepaid}}
  hot_standby_cluster: {To: HotStandbyCluster, Only: ["ON", "OFF"], Value: 'value == "ON" && self.creation_category == "SENormal" ? "STANDBY" : value'}
  deletion_lock: {To: DeletionProtection, When: 'self.pay_type != "PrePaid"', Values: {"0": false, "1": true}}
  tde_status: {To: TDEStatus, Default: Disabled, Values: {Enabled: true, Disabled: false}}
  parameters: {To: DBClusterParameters.Parameters, Value: 'jsonencode({for p in value : p.name => tostring(p.value)})'}
  collector_status: {Only: [Disabled], Harmless: the SQL collector is off in a new cluster}
  modify_type: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {VpcId: vpc, ZoneId: zone}
Let:
  mysql: self.db_type == "MySQL"
  mysql8: mysql && self.db_version == "8.0"
  standard: self.creation_category == "SENormal"
  plain: first(self.creation_option, "Normal") == "Normal"
  copies: '!plain && self.creation_option != "CreateGdnStandby" && (self.creation_option != "CloneFromRDS" || mysql)'
  follows: self.creation_option == "CreateGdnStandby" && mysql8
  serverless: self.serverless_type == "AgileServerless"
  scales: 'serverless && contains(mysql ? ["5.7", "8.0"] : ["14"], self.db_version)'
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  trimmed_zone: trimmed(self.zone_id)
  zone: 'given(self.zone_id) ? trimmed_zone : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
  Whitelist:
    Type: ALIYUN::POLARDB::DBClusterAccessWhiteList
    ForEach: self.db_cluster_ip_array
    Set:
      DBClusterId: att("DBClusterId")
      DBClusterIPArrayName: each.value.db_cluster_ip_array_name
      SecurityIps: 'given(each.value.security_ips) ? join(",", each.value.security_ips) : "127.0.0.1"'
Checks:
  - When: 'given(self.backup_retention_policy_on_cluster_deletion) && !mysql && self.backup_retention_policy_on_cluster_deletion != "NONE"'
    Argument: backup_retention_policy_on_cluster_deletion
    Code: differs
    Warning: ROS documents this policy for MySQL only, so deleting the stack may keep no backup; take one first
  - When: 'self.tde_status == "Enabled" && self.db_type == "MySQL"'
    Argument: tde_status
    Error: ROS turns TDE on for PostgreSQL and Oracle only; turn it on after deployment
Attributes:
  db_type: {Value: self.db_type}
  db_version: {Value: self.db_version}
  id: DBClusterId
  connection_string: ClusterConnectionString
  description: DBClusterDescription
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
  port: {Value: 'self.db_type == "MySQL" ? "3306" : unsupported("ROS does not give the port of a cluster")'}
Checked: source
