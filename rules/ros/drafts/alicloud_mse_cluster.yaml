Version: 1
Draft: true
ResourceType: {From: alicloud_mse_cluster, To: ALIYUN::MSE::Cluster}
Properties:
  acl_entry_list: AclEntryList
  cluster_alias_name: ClusterAliasName
  cluster_specification: ClusterSpecification
  cluster_type: ClusterType
  cluster_version: ClusterVersion
  disk_type: DiskType
  instance_count: InstanceCount
  mse_version: MseVersion
  net_type: NetType
  private_slb_specification: PrivateSlbSpecification
  pub_network_flow: PubNetworkFlow
  pub_slb_specification: PubSlbSpecification
  request_pars: RequestPars
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  app_version: AppVersion
  cluster_alias_name: ClusterAliasName
  cluster_id: ClusterId
  connection_type: ConnectionType
  mse_version: MseVersion
  vpc_id: VpcId
# Unmapped: connection_type, payment_type, resource_group_id, tags, version_code
