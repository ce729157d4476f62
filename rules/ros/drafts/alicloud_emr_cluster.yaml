Version: 1
Draft: true
ResourceType: {From: alicloud_emr_cluster, To: ALIYUN::EMR::Cluster}
Properties:
  bootstrap_action:
    To: BootstrapAction
    Type: List
    Schema:
      arg: Arg
      name: Name
      path: Path
  charge_type: {To: ChargeType, Default: PostPaid}
  cluster_type: ClusterType
  configs:
    To: Config
    Type: List
    Schema:
      config_key: ConfigKey
      config_value: ConfigValue
      file_name: FileName
      service_name: ServiceName
  deposit_type: {To: DepositType, Default: HALF_MANAGED}
  eas_enable: {To: EasEnable, Default: false}
  emr_ver: EmrVer
  high_availability_enable: {To: HighAvailabilityEnable, Default: false}
  host_group:
    To: HostGroup
    Type: List
    Schema:
      auto_renew: {To: AutoRenew, Default: false}
      charge_type: ChargeType
      disk_capacity: DiskCapacity
      disk_count: DiskCount
      disk_type: DiskType
      gpu_driver: GpuDriver
      host_group_name: HostGroupName
      host_group_type: HostGroupType
      instance_type: InstanceType
      node_count: NodeCount
      period: Period
      sys_disk_capacity: SysDiskCapacity
      sys_disk_type: SysDiskType
  is_open_public_ip: {To: IsOpenPublicIp, Default: false}
  key_pair_name: KeyPairName
  master_pwd: MasterPwd
  meta_store_type: MetaStoreType
  name: Name
  option_software_list: OptionSoftWareList
  period: Period
  related_cluster_id: RelatedClusterId
  resource_group_id: ResourceGroupId
  security_group_id: SecurityGroupId
  ssh_enable: {To: SshEnable, Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
  use_local_metadb: {To: UseLocalMetaDb, Default: false}
  user_defined_emr_ecs_role: UserDefinedEmrEcsRole
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  id: ClusterId
# Unmapped: bootstrap_action.execution_fail_strategy, bootstrap_action.execution_moment, bootstrap_action.execution_target, host_group.decommission_timeout, host_group.enable_graceful_decommission, host_group.instance_list, meta_store_conf, modify_cluster_service_config
