Version: 1
Draft: true
ResourceType: {From: aws_db_instance, To: AWS::RDS::DBInstance}
Properties:
  allocated_storage: AllocatedStorage
  allow_major_version_upgrade: AllowMajorVersionUpgrade
  apply_immediately: ApplyImmediately
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  availability_zone: AvailabilityZone
  backup_retention_period: BackupRetentionPeriod
  backup_target: BackupTarget
  character_set_name: CharacterSetName
  copy_tags_to_snapshot: CopyTagsToSnapshot
  custom_iam_instance_profile: CustomIAMInstanceProfile
  database_insights_mode: DatabaseInsightsMode
  db_name: DBName
  db_subnet_group_name: DBSubnetGroupName
  dedicated_log_volume: DedicatedLogVolume
  delete_automated_backups: DeleteAutomatedBackups
  deletion_protection: DeletionProtection
  domain: Domain
  domain_auth_secret_arn: DomainAuthSecretArn
  domain_dns_ips: DomainDnsIps
  domain_fqdn: DomainFqdn
  domain_iam_role_name: DomainIAMRoleName
  domain_ou: DomainOu
  engine: Engine
  engine_lifecycle_support: EngineLifecycleSupport
  engine_version: EngineVersion
  iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
  identifier: DBInstanceIdentifier
  instance_class: DBInstanceClass
  iops: Iops
  kms_key_id: KmsKeyId
  license_model: LicenseModel
  manage_master_user_password: ManageMasterUserPassword
  max_allocated_storage: MaxAllocatedStorage
  monitoring_interval: MonitoringInterval
  monitoring_role_arn: MonitoringRoleArn
  multi_az: MultiAZ
  nchar_character_set_name: NcharCharacterSetName
  network_type: NetworkType
  option_group_name: OptionGroupName
  performance_insights_enabled: EnablePerformanceInsights
  performance_insights_kms_key_id: PerformanceInsightsKMSKeyId
  performance_insights_retention_period: PerformanceInsightsRetentionPeriod
  port: Port
  publicly_accessible: PubliclyAccessible
  replica_mode: ReplicaMode
  storage_encrypted: StorageEncrypted
  storage_throughput: StorageThroughput
  storage_type: StorageType
  tags: {To: Tags, Handler: tags_dict_to_list}
  timezone: Timezone
Attributes:
  arn: DBInstanceArn
  identifier: {Value: ref()}
  latest_restorable_time: LatestRestorableTime
  status: DBInstanceStatus
# Unmapped: backup_window, blue_green_update, ca_cert_identifier, customer_owned_ip_enabled, enabled_cloudwatch_logs_exports, final_snapshot_identifier, identifier_prefix, maintenance_window, master_user_secret_kms_key_id, parameter_group_name, password, password_wo, password_wo_version, replicate_source_db, restore_to_point_in_time, s3_import, skip_final_snapshot, snapshot_identifier, upgrade_storage_config, username, vpc_security_group_ids
