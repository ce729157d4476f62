Version: 1
Draft: true
ResourceType: {From: aws_lightsail_database, To: AWS::Lightsail::Database}
Properties:
  availability_zone: AvailabilityZone
  backup_retention_enabled: {To: BackupRetention, Default: true}
  master_database_name: MasterDatabaseName
  master_username: MasterUsername
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  relational_database_name: RelationalDatabaseName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DatabaseArn
# Unmapped: apply_immediately, blueprint_id, bundle_id, final_snapshot_name, master_password, skip_final_snapshot
