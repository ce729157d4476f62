Version: 1
ResourceType: {From: aws_elasticache_serverless_cache, To: AWS::ElastiCache::ServerlessCache}
Properties:
  name: ServerlessCacheName
  engine: Engine
  major_engine_version: MajorEngineVersion
  description: Description
  daily_snapshot_time: DailySnapshotTime
  kms_key_id: KmsKeyId
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  snapshot_arns_to_restore: SnapshotArnsToRestore
  snapshot_retention_limit: SnapshotRetentionLimit
  user_group_id: UserGroupId
  cache_usage_limits:
    To: CacheUsageLimits
    Type: Map
    Schema:
      data_storage: {To: DataStorage, Type: Map, Schema: {minimum: Minimum, maximum: Maximum, unit: Unit}}
      ecpu_per_second: {To: ECPUPerSecond, Type: Map, Schema: {minimum: Minimum, maximum: Maximum}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: ARN
  create_time: CreateTime
  full_engine_version: FullEngineVersion
  status: Status
  endpoint: {Value: '[{address = att("Endpoint.Address"), port = att("Endpoint.Port")}]'}
  reader_endpoint: {Value: '[{address = att("ReaderEndpoint.Address"), port = att("ReaderEndpoint.Port")}]'}
