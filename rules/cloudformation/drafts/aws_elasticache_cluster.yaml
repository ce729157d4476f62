Version: 1
Draft: true
ResourceType: {From: aws_elasticache_cluster, To: AWS::ElastiCache::CacheCluster}
Properties:
  az_mode: AZMode
  engine: Engine
  engine_version: EngineVersion
  ip_discovery: IpDiscovery
  log_delivery_configuration:
    To: LogDeliveryConfigurations
    Type: List
    Schema:
      destination_type: DestinationType
      log_format: LogFormat
      log_type: LogType
  network_type: NetworkType
  notification_topic_arn: NotificationTopicArn
  num_cache_nodes: NumCacheNodes
  port: Port
  preferred_availability_zones: PreferredAvailabilityZones
  snapshot_arns: SnapshotArns
  snapshot_name: SnapshotName
  snapshot_retention_limit: SnapshotRetentionLimit
  snapshot_window: SnapshotWindow
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_encryption_enabled: TransitEncryptionEnabled
# Unmapped: apply_immediately, auto_minor_version_upgrade, availability_zone, cluster_id, final_snapshot_identifier, log_delivery_configuration.destination, maintenance_window, node_type, outpost_mode, parameter_group_name, preferred_outpost_arn, replication_group_id, security_group_ids, subnet_group_name
