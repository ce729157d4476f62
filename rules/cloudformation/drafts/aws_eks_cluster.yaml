Version: 1
Draft: true
ResourceType: {From: aws_eks_cluster, To: AWS::EKS::Cluster}
Properties:
  access_config:
    To: AccessConfig
    Type: Map
    Schema:
      authentication_mode: AuthenticationMode
      bootstrap_cluster_creator_admin_permissions: BootstrapClusterCreatorAdminPermissions
  bootstrap_self_managed_addons: BootstrapSelfManagedAddons
  compute_config:
    To: ComputeConfig
    Type: Map
    Schema:
      enabled: Enabled
      node_pools: NodePools
      node_role_arn: NodeRoleArn
  control_plane_scaling_config:
    To: ControlPlaneScalingConfig
    Type: Map
    Schema:
      tier: Tier
  deletion_protection: DeletionProtection
  encryption_config:
    To: EncryptionConfig
    Type: List
    Schema:
      provider:
        To: Provider
        Type: Map
        Schema:
          key_arn: KeyArn
      resources: Resources
  kubernetes_network_config:
    To: KubernetesNetworkConfig
    Type: Map
    Schema:
      elastic_load_balancing:
        To: ElasticLoadBalancing
        Type: Map
        Schema:
          enabled: Enabled
      ip_family: IpFamily
      service_ipv4_cidr: ServiceIpv4Cidr
  name: Name
  outpost_config:
    To: OutpostConfig
    Type: Map
    Schema:
      control_plane_instance_type: ControlPlaneInstanceType
      control_plane_placement:
        To: ControlPlanePlacement
        Type: Map
        Schema:
          group_name: GroupName
      outpost_arns: OutpostArns
  remote_network_config:
    To: RemoteNetworkConfig
    Type: Map
    Schema:
      remote_node_networks:
        To: RemoteNodeNetworks
        Type: List
        Schema:
          cidrs: Cidrs
      remote_pod_networks:
        To: RemotePodNetworks
        Type: List
        Schema:
          cidrs: Cidrs
  role_arn: RoleArn
  storage_config:
    To: StorageConfig
    Type: Map
    Schema:
      block_storage:
        To: BlockStorage
        Type: Map
        Schema:
          enabled: Enabled
  tags: {To: Tags, Handler: tags_dict_to_list}
  upgrade_policy:
    To: UpgradePolicy
    Type: Map
    Schema:
      support_type: SupportType
  version: Version
  zonal_shift_config:
    To: ZonalShiftConfig
    Type: Map
    Schema:
      enabled: Enabled
Attributes:
  arn: Arn
  endpoint: Endpoint
# Unmapped: enabled_cluster_log_types, force_update_version, vpc_config
