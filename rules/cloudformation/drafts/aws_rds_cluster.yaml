Version: 1
Draft: true
ResourceType: {From: aws_rds_cluster, To: AWS::RDS::DBCluster}
Properties:
  allocated_storage: AllocatedStorage
  availability_zones: AvailabilityZones
  backtrack_window: BacktrackWindow
  backup_retention_period: BackupRetentionPeriod
  cluster_identifier: DBClusterIdentifier
  cluster_scalability_type: ClusterScalabilityType
  copy_tags_to_snapshot: CopyTagsToSnapshot
  database_insights_mode: DatabaseInsightsMode
  database_name: DatabaseName
  db_cluster_instance_class: DBClusterInstanceClass
  db_cluster_parameter_group_name: DBClusterParameterGroupName
  db_instance_parameter_group_name: DBInstanceParameterGroupName
  db_subnet_group_name: DBSubnetGroupName
  db_system_id: DBSystemId
  delete_automated_backups: DeleteAutomatedBackups
  deletion_protection: DeletionProtection
  domain: Domain
  domain_iam_role_name: DomainIAMRoleName
  enable_global_write_forwarding: EnableGlobalWriteForwarding
  enable_http_endpoint: EnableHttpEndpoint
  enable_local_write_forwarding: EnableLocalWriteForwarding
  engine: Engine
  engine_lifecycle_support: EngineLifecycleSupport
  engine_mode: EngineMode
  engine_version: EngineVersion
  global_cluster_identifier: GlobalClusterIdentifier
  iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
  iops: Iops
  kms_key_id: KmsKeyId
  manage_master_user_password: ManageMasterUserPassword
  master_username: MasterUsername
  monitoring_interval: MonitoringInterval
  monitoring_role_arn: MonitoringRoleArn
  network_type: NetworkType
  performance_insights_enabled: PerformanceInsightsEnabled
  performance_insights_kms_key_id: PerformanceInsightsKmsKeyId
  performance_insights_retention_period: PerformanceInsightsRetentionPeriod
  port: Port
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  replication_source_identifier: ReplicationSourceIdentifier
  scaling_configuration:
    To: ScalingConfiguration
    Type: Map
    Schema:
      auto_pause: AutoPause
      max_capacity: MaxCapacity
      min_capacity: MinCapacity
      seconds_before_timeout: SecondsBeforeTimeout
      seconds_until_auto_pause: SecondsUntilAutoPause
      timeout_action: TimeoutAction
  serverlessv2_scaling_configuration:
    To: ServerlessV2ScalingConfiguration
    Type: Map
    Schema:
      max_capacity: MaxCapacity
      min_capacity: MinCapacity
      seconds_until_auto_pause: SecondsUntilAutoPause
  snapshot_identifier: SnapshotIdentifier
  source_region: SourceRegion
  storage_encrypted: StorageEncrypted
  storage_type: StorageType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  arn: DBClusterArn
  cluster_identifier: {Value: ref()}
  cluster_resource_id: DBClusterResourceId
# Unmapped: allow_major_version_upgrade, apply_immediately, ca_certificate_identifier, cluster_identifier_prefix, cluster_members, enabled_cloudwatch_logs_exports, final_snapshot_identifier, iam_roles, master_password, master_password_wo, master_password_wo_version, master_user_secret_kms_key_id, restore_to_point_in_time, s3_import, skip_final_snapshot
