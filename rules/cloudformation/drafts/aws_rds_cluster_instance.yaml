Version: 1
Draft: true
ResourceType: {From: aws_rds_cluster_instance, To: AWS::RDS::DBInstance}
Properties:
  apply_immediately: ApplyImmediately
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  availability_zone: AvailabilityZone
  copy_tags_to_snapshot: CopyTagsToSnapshot
  custom_iam_instance_profile: CustomIAMInstanceProfile
  db_parameter_group_name: DBParameterGroupName
  db_subnet_group_name: DBSubnetGroupName
  engine: Engine
  engine_version: EngineVersion
  identifier: DBInstanceIdentifier
  instance_class: DBInstanceClass
  monitoring_interval: MonitoringInterval
  monitoring_role_arn: MonitoringRoleArn
  performance_insights_enabled: EnablePerformanceInsights
  performance_insights_kms_key_id: PerformanceInsightsKMSKeyId
  performance_insights_retention_period: PerformanceInsightsRetentionPeriod
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  promotion_tier: PromotionTier
  publicly_accessible: PubliclyAccessible
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DBInstanceArn
  dbi_resource_id: DbiResourceId
  identifier: {Value: ref()}
# Unmapped: ca_cert_identifier, cluster_identifier, force_destroy, identifier_prefix
