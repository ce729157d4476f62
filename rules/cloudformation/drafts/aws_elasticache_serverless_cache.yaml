Version: 1
Draft: true
ResourceType: {From: aws_elasticache_serverless_cache, To: AWS::ElastiCache::ServerlessCache}
Properties:
  cache_usage_limits:
    To: CacheUsageLimits
    Type: Map
    Schema:
      data_storage:
        To: DataStorage
        Type: Map
        Schema:
          maximum: Maximum
          minimum: Minimum
          unit: Unit
      ecpu_per_second:
        To: ECPUPerSecond
        Type: Map
        Schema:
          maximum: Maximum
          minimum: Minimum
  daily_snapshot_time: DailySnapshotTime
  description: Description
  engine: Engine
  kms_key_id: KmsKeyId
  major_engine_version: MajorEngineVersion
  name: ServerlessCacheName
  security_group_ids: SecurityGroupIds
  snapshot_arns_to_restore: SnapshotArnsToRestore
  snapshot_retention_limit: SnapshotRetentionLimit
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_group_id: UserGroupId
Attributes:
  arn: ARN
  create_time: CreateTime
  full_engine_version: FullEngineVersion
  status: Status
