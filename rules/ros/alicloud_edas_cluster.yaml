Version: 1
ResourceType: {From: alicloud_edas_cluster, To: ALIYUN::EDAS::Cluster}
Properties:
  cluster_name: ClusterName
  cluster_type: ClusterType
  network_mode: NetworkMode
  logical_region_id: LogicalRegionId
  vpc_id: VpcId
Attributes:
  id: ClusterId
Checked: source
