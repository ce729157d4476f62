Version: 1
ResourceType: {From: aws_docdb_cluster_instance, To: AWS::DocDB::DBInstance}
Properties:
  cluster_identifier: DBClusterIdentifier
  instance_class: DBInstanceClass
  engine: {Default: docdb, Only: [docdb], Harmless: it is the only engine}
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  availability_zone: AvailabilityZone
  certificate_rotation_restart: CertificateRotationRestart
  enable_performance_insights: EnablePerformanceInsights
  preferred_maintenance_window: PreferredMaintenanceWindow
  ca_cert_identifier: CACertificateIdentifier
  copy_tags_to_snapshot: {Only: [false], Harmless: it is the default}
  promotion_tier: {Only: [0], Harmless: all instances still have the same priority in a failover}
  apply_immediately: {Harmless: it only governs later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBInstanceIdentifier: 'given(self.identifier_prefix) ? unique_name(self.identifier_prefix) : self.identifier'
Attributes:
  id: {Value: ref()}
  identifier: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:db:${ref()}"'}
  endpoint: Endpoint
  port: Port
