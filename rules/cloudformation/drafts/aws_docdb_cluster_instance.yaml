Version: 1
Draft: true
ResourceType: {From: aws_docdb_cluster_instance, To: AWS::DocDB::DBInstance}
Properties:
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  availability_zone: AvailabilityZone
  enable_performance_insights: EnablePerformanceInsights
  identifier: DBInstanceIdentifier
  instance_class: DBInstanceClass
  preferred_maintenance_window: PreferredMaintenanceWindow
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  endpoint: Endpoint
  identifier: {Value: ref()}
  port: Port
# Unmapped: apply_immediately, ca_cert_identifier, certificate_rotation_restart, cluster_identifier, copy_tags_to_snapshot, engine, identifier_prefix, performance_insights_kms_key_id, promotion_tier
