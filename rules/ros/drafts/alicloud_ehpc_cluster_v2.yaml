Version: 1
Draft: true
ResourceType: {From: alicloud_ehpc_cluster_v2, To: ALIYUN::EHPC::ClusterV2}
Properties:
  additional_packages:
    To: AdditionalPackages
    Type: List
    Schema:
      name: Name
      version: Version
  addons:
    To: Addons
    Type: List
    Schema:
      name: Name
      resources_spec: ResourcesSpec
      services_spec: ServicesSpec
      version: Version
  client_version: ClientVersion
  cluster_category: ClusterCategory
  cluster_credentials:
    To: ClusterCredentials
    Type: Map
    Schema:
      key_pair_name: KeyPairName
      password: {To: Password, Secret: true}
  cluster_custom_configuration:
    To: ClusterCustomConfiguration
    Type: Map
    Schema:
      args: Args
      script: Script
  cluster_description: ClusterDescription
  cluster_mode: ClusterMode
  cluster_name: ClusterName
  deletion_protection: DeletionProtection
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  manager:
    To: Manager
    Type: Map
    Schema:
      directory_service:
        To: DirectoryService
        Type: Map
        Schema:
          type: Type
          version: Version
      dns:
        To: DNS
        Type: Map
        Schema:
          type: Type
          version: Version
      manager_node:
        To: ManagerNode
        Type: Map
        Schema:
          auto_renew: AutoRenew
          auto_renew_period: AutoRenewPeriod
          enable_ht: EnableHT
          image_id: ImageId
          instance_charge_type: InstanceChargeType
          instance_type: InstanceType
          period: Period
          period_unit: PeriodUnit
          system_disk:
            To: SystemDisk
            Type: Map
            Schema:
              category: Category
              level: Level
              size: Size
      scheduler:
        To: Scheduler
        Type: Map
        Schema:
          type: Type
          version: Version
  max_core_count: MaxCoreCount
  max_count: MaxCount
  queues:
    To: Queues
    Type: List
    Schema:
      allocation_strategy: AllocationStrategy
      compute_nodes:
        To: ComputeNodes
        Type: List
        Schema:
          duration: Duration
          enable_ht: EnableHT
          image_id: ImageId
          instance_type: InstanceType
          spot_price_limit: SpotPriceLimit
          spot_strategy: SpotStrategy
          system_disk:
            To: SystemDisk
            Type: Map
            Schema:
              category: Category
              level: Level
              size: Size
      enable_scale_in: EnableScaleIn
      enable_scale_out: EnableScaleOut
      hostname_prefix: HostnamePrefix
      hostname_suffix: HostnameSuffix
      initial_count: InitialCount
      inter_connect: InterConnect
      keep_alive_nodes: KeepAliveNodes
      max_count: MaxCount
      max_count_per_cycle: MaxCountPerCycle
      min_count: MinCount
      queue_name: QueueName
      ram_role: RamRole
      vswitch_ids: VSwitchIds
  resource_group_id: ResourceGroupId
  security_group_id: SecurityGroupId
  shared_storages:
    To: SharedStorages
    Type: List
    Schema:
      file_system_id: FileSystemId
      mount_directory: MountDirectory
      mount_options: MountOptions
      mount_target_domain: MountTargetDomain
      nas_directory: NASDirectory
      protocol_type: ProtocolType
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: cluster_vpc_id, cluster_vswitch_id, enable_scale_in, enable_scale_out, grow_interval, idle_interval, manager.manager_node.duration, manager.manager_node.spot_price_limit, manager.manager_node.spot_strategy, monitor_spec, queues.compute_nodes.auto_renew, queues.compute_nodes.auto_renew_period, queues.compute_nodes.instance_charge_type, queues.compute_nodes.period, queues.compute_nodes.period_unit, queues.reserved_node_pool_id, scheduler_spec
