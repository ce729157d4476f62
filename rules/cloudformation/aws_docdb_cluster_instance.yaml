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
  preferred_maintenance_window: {To: PreferredMaintenanceWindow, Respelled: lower(value)}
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
Checked:
  Against: requests
  Differences:
    - Sent: [Engine=docdb]
      Reason: the resource type has no other engine
    - Sent: [PromotionTier=0]
      Reason: CloudFormation has no such property; its instances all get tier 1, so they too are equal in a failover
    - Written: [CACertificateIdentifier=rds-ca-ecc384-g1]
      Reason: the provider reads the certificate back, and changes it in the next apply
    - Written: [CertificateRotationRestart=true]
      Reason: it governs a later change of the certificate
    - Written: [EnablePerformanceInsights=false]
      Reason: DocumentDB does not turn it on unless asked
