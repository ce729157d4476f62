Version: 1
Draft: true
ResourceType: {From: aws_lightsail_database, To: AWS::Lightsail::Database}
Properties:
  availability_zone: AvailabilityZone
  backup_retention_enabled: {To: BackupRetention, Default: true}
  blueprint_id: RelationalDatabaseBlueprintId
  bundle_id: RelationalDatabaseBundleId
  master_database_name: MasterDatabaseName
  master_password: {To: MasterUserPassword, Secret: true}
  master_username: MasterUsername
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  relational_database_name: RelationalDatabaseName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DatabaseArn
  id: {Value: ref()}
# Unmapped: apply_immediately, final_snapshot_name, skip_final_snapshot
