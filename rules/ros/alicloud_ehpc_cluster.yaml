Version: 1
ResourceType: {From: alicloud_ehpc_cluster, To: ALIYUN::EHPC::Cluster}
Properties:
  cluster_name: Name
  compute_count: EcsOrderComputeCount
  compute_instance_type: EcsOrderComputeInstanceType
  login_count: EcsOrderLoginCount
  login_instance_type: EcsOrderLoginInstanceType
  manager_count: EcsOrderManagerCount
  manager_instance_type: EcsOrderManagerInstanceType
  vswitch_id: VSwitchId
  vpc_id: VpcId
  zone_id: ZoneId
  description: Description
  os_tag: OsTag
  image_id: ImageId
  image_owner_alias: ImageOwnerAlias
  account_type: AccountType
  scheduler_type: SchedulerType
  deploy_mode: DeployMode
  ha_enable: HaEnable
  client_version: ClientVersion
  ehpc_version: EhpcVersion
  password: Password
  key_pair_name: KeyPairName
  security_group_id: SecurityGroupId
  resource_group_id: ResourceGroupId
  ecs_charge_type: EcsChargeType
  period: Period
  auto_renew: AutoRenew
  auto_renew_period: AutoRenewPeriod
  compute_spot_strategy: ComputeSpotStrategy
  compute_spot_price_limit: ComputeSpotPriceLimit
  compute_enable_ht: ComputeEnableHt
  system_disk_type: SystemDiskType
  system_disk_size: SystemDiskSize
  system_disk_level: SystemDiskLevel
  volume_id: VolumeId
  volume_type: VolumeType
  volume_protocol: VolumeProtocol
  volume_mountpoint: VolumeMountpoint
  remote_directory: RemoteDirectory
  job_queue: JobQueue
  ram_role_name: RamRoleName
  ram_node_types: RamNodeTypes
  without_elastic_ip: WithoutElasticIp
  period_unit: {To: PeriodUnit, Only: [Week, Month, Year]}
  cluster_version: {Only: ['1.0'], Harmless: that is the version of a new cluster}
  release_instance: {OnDelete: 'the stack cannot say whether the nodes are released with the cluster; look for any that remain afterwards'}
  application: {To: Application, Type: List, Schema: {tag: Tag}}
  post_install_script: {To: PostInstallScript, Type: List, Schema: {url: Url, args: Args}}
Attributes:
  id: ClusterId
  security_group_id: SecurityGroupId
