Version: 1
ResourceType: {From: aws_rds_cluster, To: AWS::RDS::DBCluster}
Let:
  name: 'given(self.cluster_identifier_prefix) ? unique_name(self.cluster_identifier_prefix) : self.cluster_identifier'
  # A copy takes these settings from its source, and CloudFormation refuses them.
  copied: given(self.snapshot_identifier) || given(self.restore_to_point_in_time)
Properties:
  engine: {To: Engine, Default: aurora}
  # A Multi-AZ cluster is always provisioned, and takes no EngineMode.
  engine_mode: {To: EngineMode, Default: provisioned, Value: 'given(self.db_cluster_instance_class) ? null : value'}
  engine_version: {To: EngineVersion, Unpinned: "the service changes it by itself, and a later update would set it back"}
  engine_lifecycle_support: EngineLifecycleSupport
  cluster_scalability_type: ClusterScalabilityType
  database_name: {To: DatabaseName, When: '!given(self.restore_to_point_in_time)'}
  master_username: {To: MasterUsername, Value: 'copied ? null : value'}
  master_password: {To: MasterUserPassword, Secret: true}
  master_password_wo: {To: MasterUserPassword, Secret: true}
  master_password_wo_version: {Harmless: it only governs later changes}
  manage_master_user_password: ManageMasterUserPassword
  master_user_secret_kms_key_id: MasterUserSecret.KmsKeyId
  iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
  iam_roles: {To: AssociatedRoles, Value: '[for arn in value : {RoleArn = arn}]', Unpinned: it may only show what other resources have set}
  # Aurora, which needs no size, always reports 1.
  allocated_storage: {To: AllocatedStorage, When: 'copied ? value != 0 : true', Respelled: 'max(value, 1)', Unpinned: "the service changes it by itself, and a later update would set it back"}
  iops: {To: Iops, When: 'copied ? value != 0 : true'}
  storage_type: StorageType
  # A copy is encrypted as its source is, unless a key is given for a snapshot.
  storage_encrypted: {To: StorageEncrypted, When: 'copied ? (given(self.snapshot_identifier) && given(self.kms_key_id) ? value : false) : true'}
  kms_key_id: KmsKeyId
  availability_zones: AvailabilityZones
  network_type: NetworkType
  port: {To: Port, ZeroIsUnset: true}
  vpc_security_group_ids: VpcSecurityGroupIds
  db_cluster_instance_class: DBClusterInstanceClass
  db_cluster_parameter_group_name: DBClusterParameterGroupName
  db_instance_parameter_group_name: DBInstanceParameterGroupName
  db_subnet_group_name: DBSubnetGroupName
  db_system_id: DBSystemId
  backup_retention_period: {To: BackupRetentionPeriod, ZeroIsUnset: true}
  backtrack_window: {To: BacktrackWindow, ZeroIsUnset: true}
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: {To: PreferredMaintenanceWindow, Respelled: lower(value)}
  copy_tags_to_snapshot: CopyTagsToSnapshot
  delete_automated_backups: DeleteAutomatedBackups
  deletion_protection: DeletionProtection
  domain: Domain
  domain_iam_role_name: DomainIAMRoleName
  enable_global_write_forwarding: EnableGlobalWriteForwarding
  enable_local_write_forwarding: EnableLocalWriteForwarding
  enable_http_endpoint: EnableHttpEndpoint
  global_cluster_identifier: GlobalClusterIdentifier
  replication_source_identifier: {To: ReplicationSourceIdentifier, When: '!given(self.global_cluster_identifier)'}
  source_region: SourceRegion
  snapshot_identifier: SnapshotIdentifier
  enabled_cloudwatch_logs_exports: EnableCloudwatchLogsExports
  monitoring_interval: {To: MonitoringInterval, ZeroIsUnset: true}
  monitoring_role_arn: MonitoringRoleArn
  database_insights_mode: DatabaseInsightsMode
  performance_insights_enabled: PerformanceInsightsEnabled
  performance_insights_kms_key_id: PerformanceInsightsKmsKeyId
  performance_insights_retention_period: {To: PerformanceInsightsRetentionPeriod, Value: 'value == 0 ? null : value'}
  restore_to_point_in_time:
    Type: Map
    Schema:
      restore_to_time: RestoreToTime
      restore_type: RestoreType
      use_latest_restorable_time: UseLatestRestorableTime
      source_cluster_identifier: SourceDBClusterIdentifier
      source_cluster_resource_id: SourceDbClusterResourceId
  scaling_configuration:
    To: ScalingConfiguration
    Type: Map
    Schema:
      auto_pause: {To: AutoPause, Default: true}
      min_capacity: {To: MinCapacity, Default: 1}
      max_capacity: {To: MaxCapacity, Default: 16}
      seconds_before_timeout: SecondsBeforeTimeout
      seconds_until_auto_pause: {To: SecondsUntilAutoPause, Default: 300}
      timeout_action: TimeoutAction
  serverlessv2_scaling_configuration: {To: ServerlessV2ScalingConfiguration, Type: Map, Schema: {min_capacity: MinCapacity, max_capacity: MaxCapacity, seconds_until_auto_pause: SecondsUntilAutoPause}}
  s3_import: {Unsupported: CloudFormation cannot restore a database from files in S3}
  allow_major_version_upgrade: {Harmless: it only governs later changes}
  apply_immediately: {Harmless: it only governs later changes}
  skip_final_snapshot: {Default: false}
  final_snapshot_identifier: {When: '!self.skip_final_snapshot', OnDelete: "CloudFormation names the final snapshot itself; copy it to this name if something looks for it"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBClusterIdentifier: name
  BackupRetentionPeriod: 'copied || given(self.backup_retention_period) ? null : 1'
  # Left to itself, CloudFormation gives PostgreSQL the port 3306.
  Port: 'given(self.port) ? null : strcontains(self.engine, "postgres") ? 5432 : 3306'
Beside:
  DeletionPolicy: 'self.skip_final_snapshot ? "Delete" : "Snapshot"'
  UpdateReplacePolicy: 'self.skip_final_snapshot ? "Delete" : "Snapshot"'
Checks:
  - When: given(self.snapshot_identifier) && !given(self.port)
    Code: differs
    Warning: Terraform gives a restored cluster the port of its snapshot, and the stack the usual port of its engine; set port
  - When: copied && !given(self.backup_retention_period)
    Code: differs
    Warning: Terraform leaves the backup retention of a restored cluster as it is, and CloudFormation's default is one day; set backup_retention_period
Identity: name
Attributes:
  id: {Value: ref(), Detached: name}
  cluster_identifier: {Value: ref(), Detached: name}
  arn: {To: DBClusterArn, Detached: 'given(name) ? "arn:${partition}:rds:${region}:${account}:cluster:${name}" : null'}
  cluster_resource_id: DBClusterResourceId
  endpoint: Endpoint.Address
  port: Endpoint.Port
  backup_retention_period: {Value: 'copied ? unsupported("the backup retention comes from the source") : 1'}
  monitoring_interval: {Value: "0"}
  reader_endpoint: ReadEndpoint.Address
  master_user_secret:
    Value: 'first(self.manage_master_user_password, false) ? [{secret_arn = att("MasterUserSecret.SecretArn")}] : []'
  engine_version_actual: {Value: 'unsupported("CloudFormation does not give the version that is running")'}
Checked:
  Against: requests
  Renamed: {EnablePerformanceInsights: PerformanceInsightsEnabled}
  Differences:
    - Sent: [CopyTagsToSnapshot=false, DeletionProtection=false]
      Written: [EnableGlobalWriteForwarding=false, EnableLocalWriteForwarding=false, EnableHttpEndpoint=false, EnableIAMDatabaseAuthentication=false, ManageMasterUserPassword=false, PerformanceInsightsEnabled=false]
      Reason: RDS turns none of these on unless asked
    - Sent: [SecondsBeforeTimeout=300, TimeoutAction=RollbackCapacityChange]
      Reason: these are the defaults of RDS
    - Sent: [EngineMode=provisioned]
      Reason: a Multi-AZ cluster has no other mode
    - Written: [DeleteAutomatedBackups=false]
      Reason: the provider sends it when it deletes the database, as a stack does
    - Written: [DBInstanceParameterGroupName=tuned-instance]
      Reason: RDS takes it only with a later upgrade of the major version
    - Written: [Port=3306, Port=5432]
      Reason: it is the port that RDS gives the engine; for a snapshot, which keeps its own, the report has a warning
    - Written: [StorageEncrypted=true]
      Reason: a snapshot that is restored with a key is encrypted, and CloudFormation wants that said
    - Written: [Engine=aurora-postgresql, EngineMode=provisioned, EngineVersion=16.4]
      Reason: a clone starts with those of its source; the provider reads them back and plans to change any that differ from these
    - ReadBack: [preferred_maintenance_window=sun:03:00-sun:04:00]
      Reason: the emulator keeps the capitals, which the provider's schema takes away
