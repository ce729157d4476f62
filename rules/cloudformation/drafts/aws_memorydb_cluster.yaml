Version: 1
Draft: true
ResourceType: {From: aws_memorydb_cluster, To: AWS::MemoryDB::Cluster}
Properties:
  acl_name: ACLName
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  data_tiering: {To: DataTiering, Default: false}
  description: {To: Description, Default: "Managed by Terraform"}
  engine: Engine
  engine_version: EngineVersion
  final_snapshot_name: FinalSnapshotName
  ip_discovery: IpDiscovery
  kms_key_arn: KmsKeyId
  maintenance_window: MaintenanceWindow
  multi_region_cluster_name: MultiRegionClusterName
  name: ClusterName
  network_type: NetworkType
  node_type: NodeType
  num_replicas_per_shard: {To: NumReplicasPerShard, Default: 1}
  num_shards: {To: NumShards, Default: 1}
  parameter_group_name: ParameterGroupName
  port: Port
  security_group_ids: SecurityGroupIds
  snapshot_arns: SnapshotArns
  snapshot_name: SnapshotName
  snapshot_retention_limit: SnapshotRetentionLimit
  snapshot_window: SnapshotWindow
  sns_topic_arn: SnsTopicArn
  subnet_group_name: SubnetGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
  tls_enabled: {To: TLSEnabled, Default: true}
Set:
  ClusterName: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: ARN
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix
