Version: 1
Draft: true
ResourceType: {From: aws_neptune_cluster, To: AWS::Neptune::DBCluster}
Properties:
  availability_zones: AvailabilityZones
  backup_retention_period: BackupRetentionPeriod
  cluster_identifier: DBClusterIdentifier
  copy_tags_to_snapshot: CopyTagsToSnapshot
  deletion_protection: DeletionProtection
  enable_cloudwatch_logs_exports: EnableCloudwatchLogsExports
  engine_version: EngineVersion
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  snapshot_identifier: SnapshotIdentifier
  storage_encrypted: StorageEncrypted
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  cluster_identifier: {Value: ref()}
  cluster_resource_id: ClusterResourceId
  endpoint: Endpoint
# Unmapped: allow_major_version_upgrade, apply_immediately, cluster_identifier_prefix, engine, final_snapshot_identifier, global_cluster_identifier, iam_database_authentication_enabled, iam_roles, kms_key_arn, neptune_cluster_parameter_group_name, neptune_instance_parameter_group_name, neptune_subnet_group_name, port, replication_source_identifier, serverless_v2_scaling_configuration, skip_final_snapshot, storage_type
