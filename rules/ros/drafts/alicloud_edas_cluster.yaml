Version: 1
Draft: true
ResourceType: {From: alicloud_edas_cluster, To: ALIYUN::EDAS::Cluster}
Properties:
  cluster_name: ClusterName
  cluster_type: ClusterType
  logical_region_id: LogicalRegionId
  network_mode: NetworkMode
  vpc_id: VpcId
Attributes:
  id: ClusterId
