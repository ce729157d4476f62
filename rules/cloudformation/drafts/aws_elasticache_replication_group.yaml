Version: 1
Draft: true
ResourceType: {From: aws_elasticache_replication_group, To: AWS::ElastiCache::ReplicationGroup}
Properties:
  auth_token: {To: AuthToken, Secret: true}
  automatic_failover_enabled: AutomaticFailoverEnabled
  cluster_mode: ClusterMode
  data_tiering_enabled: DataTieringEnabled
  description: ReplicationGroupDescription
  engine: Engine
  engine_version: EngineVersion
  global_replication_group_id: GlobalReplicationGroupId
  ip_discovery: IpDiscovery
  kms_key_id: KmsKeyId
  log_delivery_configuration:
    To: LogDeliveryConfigurations
    Type: List
    Schema:
      destination_type: DestinationType
      log_format: LogFormat
      log_type: LogType
  multi_az_enabled: MultiAZEnabled
  network_type: NetworkType
  node_group_configuration:
    To: NodeGroupConfiguration
    Type: List
    Schema:
      node_group_id: NodeGroupId
      primary_availability_zone: PrimaryAvailabilityZone
      replica_availability_zones: ReplicaAvailabilityZones
      replica_count: ReplicaCount
      slots: Slots
  notification_topic_arn: NotificationTopicArn
  num_cache_clusters: NumCacheClusters
  num_node_groups: NumNodeGroups
  port: Port
  preferred_cache_cluster_azs: PreferredCacheClusterAZs
  replicas_per_node_group: ReplicasPerNodeGroup
  replication_group_id: ReplicationGroupId
  security_group_ids: SecurityGroupIds
  snapshot_arns: SnapshotArns
  snapshot_name: SnapshotName
  snapshot_retention_limit: SnapshotRetentionLimit
  snapshot_window: SnapshotWindow
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_encryption_enabled: TransitEncryptionEnabled
  transit_encryption_mode: TransitEncryptionMode
  user_group_ids: UserGroupIds
Attributes:
  configuration_endpoint_address: ConfigurationEndPoint.Address
  primary_endpoint_address: PrimaryEndPoint.Address
  reader_endpoint_address: ReaderEndPoint.Address
# Unmapped: apply_immediately, at_rest_encryption_enabled, auth_token_update_strategy, auto_minor_version_upgrade, final_snapshot_identifier, log_delivery_configuration.destination, maintenance_window, node_group_configuration.primary_outpost_arn, node_group_configuration.replica_outpost_arns, node_type, parameter_group_name, security_group_names, subnet_group_name
