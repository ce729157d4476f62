Version: 1
Draft: true
ResourceType: {From: aws_neptune_cluster_instance, To: AWS::Neptune::DBInstance}
Properties:
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  availability_zone: AvailabilityZone
  identifier: DBInstanceIdentifier
  instance_class: DBInstanceClass
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: PubliclyAccessible
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  endpoint: Endpoint
  identifier: {Value: ref()}
# Unmapped: apply_immediately, cluster_identifier, engine, engine_version, identifier_prefix, neptune_parameter_group_name, neptune_subnet_group_name, port, preferred_backup_window, promotion_tier, skip_final_snapshot
