Version: 1
ResourceType: {From: aws_rds_cluster_instance, To: AWS::RDS::DBInstance}
Properties:
  cluster_identifier: DBClusterIdentifier
  instance_class: DBInstanceClass
  engine: {To: Engine, Default: aurora}
  engine_version: {Harmless: an instance runs the version of its cluster}
  availability_zone: AvailabilityZone
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  promotion_tier: {To: PromotionTier, Default: 0}
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  apply_immediately: {To: ApplyImmediately, Default: false}
  db_parameter_group_name: DBParameterGroupName
  db_subnet_group_name: DBSubnetGroupName
  ca_cert_identifier: CACertificateIdentifier
  custom_iam_instance_profile: CustomIAMInstanceProfile
  copy_tags_to_snapshot: {Harmless: "snapshots are of the cluster, and follow its setting"}
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: {To: PreferredMaintenanceWindow, Respelled: lower(value)}
  monitoring_interval: MonitoringInterval
  monitoring_role_arn: MonitoringRoleArn
  performance_insights_enabled: EnablePerformanceInsights
  performance_insights_kms_key_id: PerformanceInsightsKMSKeyId
  performance_insights_retention_period: {To: PerformanceInsightsRetentionPeriod, Value: 'value == 0 ? null : value'}
  force_destroy: {OnDelete: "a stack does not promote a replica cluster in order to delete its last instance; promote it first"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBInstanceIdentifier: 'given(self.identifier_prefix) ? unique_name(self.identifier_prefix) : self.identifier'
Attributes:
  id: {Value: ref()}
  identifier: {Value: ref()}
  arn: DBInstanceArn
  dbi_resource_id: DbiResourceId
  endpoint: Endpoint.Address
  port: Endpoint.Port
  ca_cert_identifier: CertificateDetails.CAIdentifier
Checked:
  Against: requests
  Differences:
    - Sent: [CopyTagsToSnapshot=true, CopyTagsToSnapshot=false, EngineVersion=8.0.mysql_aurora.3.05.2]
      Reason: an Aurora instance follows its cluster in these
    - Sent: [ModifyDBInstance.ApplyImmediately=true]
      Reason: the provider finishes a new instance with a second call, which must act at once
    - Written: [ApplyImmediately=false]
      Reason: it governs later changes, on both sides
    - Written: [MonitoringInterval=0, EnablePerformanceInsights=false]
      Reason: RDS turns neither on unless asked
