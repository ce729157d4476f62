Version: 1
Draft: true
ResourceType: {From: aws_memorydb_multi_region_cluster, To: AWS::MemoryDB::MultiRegionCluster}
Properties:
  description: Description
  engine: Engine
  engine_version: EngineVersion
  multi_region_cluster_name_suffix: MultiRegionClusterNameSuffix
  multi_region_parameter_group_name: MultiRegionParameterGroupName
  node_type: NodeType
  num_shards: NumShards
  tags: {To: Tags, Handler: tags_dict_to_list}
  tls_enabled: TLSEnabled
  update_strategy: UpdateStrategy
Attributes:
  arn: ARN
  multi_region_cluster_name: MultiRegionClusterName
  status: Status
