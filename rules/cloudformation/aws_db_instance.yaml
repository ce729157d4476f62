Version: 1
ResourceType: {From: aws_db_instance, To: AWS::RDS::DBInstance}
Let:
  name: 'given(self.identifier_prefix) ? unique_name(self.identifier_prefix) : self.identifier'
  # A copy takes these settings from its source, and CloudFormation refuses them.
  replica: given(self.replicate_source_db)
  restored: given(self.snapshot_identifier) || given(self.restore_to_point_in_time)
  copied: replica || restored
  keeps_name: 'given(self.snapshot_identifier) ? contains(["mariadb", "mysql", "postgres"], lower(first(self.engine, "none"))) : replica'
  source_arn: cut(self.replicate_source_db, ":rds:")
Properties:
  instance_class: DBInstanceClass
  engine: {To: Engine, Respelled: lower(value)}
  engine_version: {To: EngineVersion, Unpinned: "the service changes it by itself, and a later update would set it back"}
  engine_lifecycle_support: EngineLifecycleSupport
  license_model: LicenseModel
  allocated_storage: {To: AllocatedStorage, ZeroIsUnset: true}
  storage_type: StorageType
  storage_throughput: {To: StorageThroughput, ZeroIsUnset: true, Unpinned: it follows from the storage type and size}
  dedicated_log_volume: {To: DedicatedLogVolume, Default: false}
  max_allocated_storage: {To: MaxAllocatedStorage, Value: 'value == 0 ? null : value'}
  iops: {To: Iops, Value: 'value == 0 ? null : value', Unpinned: it follows from the storage type and size}
  storage_encrypted: {To: StorageEncrypted, Value: 'copied ? null : value'}
  kms_key_id: {To: KmsKeyId, When: '!restored'}
  db_name: {To: DBName, Value: 'keeps_name ? null : value'}
  name: {To: DBName, Value: 'keeps_name ? null : value'}
  username: {To: MasterUsername, Value: 'copied ? null : value'}
  password: {To: MasterUserPassword, Secret: true}
  password_wo: {To: MasterUserPassword, Secret: true}
  password_wo_version: {Harmless: it only governs later changes}
  manage_master_user_password: ManageMasterUserPassword
  master_user_secret_kms_key_id: MasterUserSecret.KmsKeyId
  iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
  availability_zone: {To: AvailabilityZone, Unpinned: "the service changes it by itself, and a later update would set it back"}
  port: {To: Port, ZeroIsUnset: true}
  network_type: NetworkType
  multi_az: MultiAZ
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  db_subnet_group_name: DBSubnetGroupName
  vpc_security_group_ids: VPCSecurityGroups
  parameter_group_name: DBParameterGroupName
  option_group_name: OptionGroupName
  character_set_name: CharacterSetName
  nchar_character_set_name: {To: NcharCharacterSetName, When: '!copied'}
  timezone: {To: Timezone, When: '!copied'}
  ca_cert_identifier: CACertificateIdentifier
  custom_iam_instance_profile: CustomIAMInstanceProfile
  customer_owned_ip_enabled: {Only: [false], Harmless: it is the default}
  backup_retention_period: BackupRetentionPeriod
  backup_window: PreferredBackupWindow
  maintenance_window: {To: PreferredMaintenanceWindow, Respelled: lower(value)}
  backup_target: BackupTarget
  copy_tags_to_snapshot: CopyTagsToSnapshot
  delete_automated_backups: DeleteAutomatedBackups
  deletion_protection: DeletionProtection
  allow_major_version_upgrade: AllowMajorVersionUpgrade
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  apply_immediately: {To: ApplyImmediately, Default: false}
  blue_green_update: {Harmless: "it only governs later changes, which CloudFormation makes in place"}
  upgrade_storage_config: {Only: [false], Harmless: it is the default}
  enabled_cloudwatch_logs_exports: EnableCloudwatchLogsExports
  monitoring_interval: MonitoringInterval
  monitoring_role_arn: MonitoringRoleArn
  database_insights_mode: DatabaseInsightsMode
  performance_insights_enabled: {To: EnablePerformanceInsights, Default: false}
  performance_insights_kms_key_id: PerformanceInsightsKMSKeyId
  performance_insights_retention_period: {To: PerformanceInsightsRetentionPeriod, Value: 'value == 0 ? null : value'}
  domain: Domain
  domain_auth_secret_arn: DomainAuthSecretArn
  domain_dns_ips: DomainDnsIps
  domain_fqdn: DomainFqdn
  domain_ou: DomainOu
  domain_iam_role_name: DomainIAMRoleName
  replicate_source_db: SourceDBInstanceIdentifier
  replica_mode: ReplicaMode
  snapshot_identifier: DBSnapshotIdentifier
  restore_to_point_in_time:
    Type: Map
    Schema:
      restore_time: RestoreTime
      use_latest_restorable_time: UseLatestRestorableTime
      source_dbi_resource_id: SourceDbiResourceId
      source_db_instance_identifier: SourceDBInstanceIdentifier
      source_db_instance_automated_backups_arn: SourceDBInstanceAutomatedBackupsArn
  s3_import: {Unsupported: CloudFormation cannot restore a database from files in S3}
  skip_final_snapshot: {Default: false}
  final_snapshot_identifier: {When: '!self.skip_final_snapshot', OnDelete: "CloudFormation names the final snapshot itself; copy it to this name if something looks for it"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBInstanceIdentifier: name
  # An encrypted replica in another region must be told where its source is.
  SourceRegion: 'replica && given(self.kms_key_id) ? (length(source_arn) > 1 ? cut(source_arn[1], ":")[0] : null) : null'
  BackupRetentionPeriod: 'copied || given(self.backup_retention_period) ? null : 0'
Beside:
  DeletionPolicy: 'self.skip_final_snapshot ? "Delete" : "Snapshot"'
  UpdateReplacePolicy: 'self.skip_final_snapshot ? "Delete" : "Snapshot"'
Identity: name
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: rds
      Operation: describe_db_instances
      Select: DBInstances
      Read:
        AvailabilityZone: AvailabilityZone
        DBName: DBName
        Engine: Engine
        EngineVersion: EngineVersion
        MasterUsername: MasterUsername
        UpgradeRolloutOrder: UpgradeRolloutOrder
    Set:
      Parameters.DBInstanceIdentifier: ref()
      # It is read again when this changes.
      Revision: self.engine_version
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [rds:DescribeDBInstances], On: att("DBInstanceArn")}
Attributes:
  # Before provider 5 the id was the identifier. Only those providers have the argument name.
  id: {Value: 'given(self.name) ? ref() : att("DbiResourceId")'}
  identifier: {Value: ref(), Detached: name}
  arn: {To: DBInstanceArn, Detached: 'given(name) ? "arn:${partition}:rds:${region}:${account}:db:${name}" : null'}
  resource_id: DbiResourceId
  address: Endpoint.Address
  port: Endpoint.Port
  endpoint: {Value: '"${att("Endpoint.Address")}:${att("Endpoint.Port")}"'}
  hosted_zone_id: Endpoint.HostedZoneId
  status: DBInstanceStatus
  ca_cert_identifier: CertificateDetails.CAIdentifier
  latest_restorable_time: LatestRestorableTime
  backup_retention_period: {Value: 'copied ? unsupported("the backup retention comes from the source") : 0'}
  db_name: {Value: 'copied ? att_of("Live", "DBName") : given(self.name) ? self.name : ""'}
  name: {Value: 'copied ? unsupported("the database name comes from the source") : given(self.db_name) ? self.db_name : ""'}
  domain: {Value: '""'}
  domain_auth_secret_arn: {Value: '""'}
  domain_dns_ips: {Value: '[]'}
  domain_fqdn: {Value: '""'}
  domain_iam_role_name: {Value: '""'}
  domain_ou: {Value: '""'}
  listener_endpoint:
    Value: 'startswith(self.engine, "sqlserver") ? unsupported("only some SQL Server instances have a listener") : []'
  master_user_secret:
    Value: 'first(self.manage_master_user_password, false) ? [{secret_arn = att("MasterUserSecret.SecretArn")}] : []'
  engine_version_actual: {Value: 'att_of("Live", "EngineVersion")', Warning: it is read as the stack is deployed; a later change may not show}
  availability_zone: {Value: 'att_of("Live", "AvailabilityZone")', Warning: it is read as the stack is deployed; a later change may not show}
  engine: {Value: 'att_of("Live", "Engine")'}
  username: {Value: 'att_of("Live", "MasterUsername")'}
  upgrade_rollout_order: {Value: 'att_of("Live", "UpgradeRolloutOrder")'}
Checked:
  Against: requests
  Differences:
    - Sent: [CopyTagsToSnapshot=false, DeletionProtection=false, StorageEncrypted=false]
      Written: [DedicatedLogVolume=false, EnablePerformanceInsights=false, EnableIAMDatabaseAuthentication=false, ManageMasterUserPassword=false, MonitoringInterval=0, MultiAZ=false]
      Reason: RDS turns none of these on unless asked
    - Written: [AllowMajorVersionUpgrade=true, AllowMajorVersionUpgrade=false, ApplyImmediately=false]
      Reason: they govern later changes, on both sides
    - Sent: [ModifyDBInstance.ApplyImmediately=true]
      Reason: the provider finishes a new instance with a second call, which must act at once
    - Written: [DeleteAutomatedBackups=false]
      Reason: the provider sends it when it deletes the database, as a stack does
    - Sent: [PreSignedUrl]
      Written: [SourceRegion=eu-west-1]
      Reason: the SDK turns the source's region into a signed URL
    - Written: [Engine=mariadb, EngineVersion=10.11.9, AllocatedStorage=450]
      Reason: a replica starts with those of its source; the provider reads them back and plans to change any that differ from these
    - Written: [BackupRetentionPeriod=0]
      Reason: a new replica has no backups, and the provider turns off those of a restored instance by a later call or apply
