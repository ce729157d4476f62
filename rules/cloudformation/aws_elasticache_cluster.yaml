Version: 1
ResourceType: {From: aws_elasticache_cluster, To: AWS::ElastiCache::CacheCluster}
Let:
  memcached: self.engine == "memcached"
Properties:
  cluster_id: ClusterName
  engine: Engine
  num_cache_nodes: {To: NumCacheNodes, Default: 1}
  az_mode: AZMode
  availability_zone: PreferredAvailabilityZone
  preferred_availability_zones: PreferredAvailabilityZones
  transit_encryption_enabled: TransitEncryptionEnabled
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  security_group_ids: VpcSecurityGroupIds
  node_type: CacheNodeType
  parameter_group_name: CacheParameterGroupName
  subnet_group_name: CacheSubnetGroupName
  maintenance_window: PreferredMaintenanceWindow
  engine_version: EngineVersion
  port: Port
  ip_discovery: IpDiscovery
  network_type: NetworkType
  notification_topic_arn: NotificationTopicArn
  snapshot_arns: SnapshotArns
  snapshot_name: SnapshotName
  snapshot_retention_limit: SnapshotRetentionLimit
  snapshot_window: SnapshotWindow
  log_delivery_configuration:
    To: LogDeliveryConfigurations
    Type: List
    Schema: {destination_type: DestinationType, log_format: LogFormat, log_type: LogType}
    Set:
      DestinationDetails: 'block.destination_type == "cloudwatch-logs" ? {CloudWatchLogsDetails = {LogGroup = block.destination}} : {KinesisFirehoseDetails = {DeliveryStream = block.destination}}'
  apply_immediately: {Harmless: it only governs later changes}
  final_snapshot_identifier: {Warning: CloudFormation names the final snapshot itself}
  tags: {To: Tags, Handler: tags_dict_to_list}
Beside:
  DeletionPolicy: 'given(self.final_snapshot_identifier) ? "Snapshot" : null'
  UpdateReplacePolicy: 'given(self.final_snapshot_identifier) ? "Snapshot" : null'
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:elasticache:${region}:${account}:cluster:${ref()}"'}
  port: {Value: 'memcached ? 11211 : 6379'}
  cluster_address: {Value: 'memcached ? att("ConfigurationEndpoint.Address") : null'}
  configuration_endpoint: {Value: 'memcached ? "${att("ConfigurationEndpoint.Address")}:${att("ConfigurationEndpoint.Port")}" : null'}
  cache_nodes:
    Value: 'memcached ? unsupported("CloudFormation does not list the nodes of a Memcached cluster") : [{id = "0001", address = att("RedisEndpoint.Address"), port = att("RedisEndpoint.Port")}]'
  engine_version_actual: {Value: 'unsupported("CloudFormation does not give the version that is running")'}
Cases:
  - {When: given(self.replication_group_id), Unsupported: CloudFormation cannot add a cluster to a replication group; raise the group's num_cache_clusters}
