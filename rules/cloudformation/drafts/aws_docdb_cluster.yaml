Version: 1
Draft: true
ResourceType: {From: aws_docdb_cluster, To: AWS::DocDB::DBCluster}
Properties:
  availability_zones: AvailabilityZones
  backup_retention_period: BackupRetentionPeriod
  cluster_identifier: DBClusterIdentifier
  db_cluster_parameter_group_name: DBClusterParameterGroupName
  db_subnet_group_name: DBSubnetGroupName
  deletion_protection: DeletionProtection
  engine_version: EngineVersion
  global_cluster_identifier: GlobalClusterIdentifier
  kms_key_id: KmsKeyId
  manage_master_user_password: ManageMasterUserPassword
  master_username: MasterUsername
  network_type: NetworkType
  port: Port
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  serverless_v2_scaling_configuration:
    To: ServerlessV2ScalingConfiguration
    Type: Map
    Schema:
      max_capacity: MaxCapacity
      min_capacity: MinCapacity
  snapshot_identifier: SnapshotIdentifier
  storage_encrypted: StorageEncrypted
  storage_type: StorageType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  cluster_resource_id: ClusterResourceId
  endpoint: Endpoint
# Unmapped: allow_major_version_upgrade, apply_immediately, cluster_identifier_prefix, cluster_members, enabled_cloudwatch_logs_exports, engine, final_snapshot_identifier, master_password, master_password_wo, master_password_wo_version, restore_to_point_in_time, skip_final_snapshot
