Version: 1
ResourceType: {From: alicloud_db_backup_policy}
Properties:
  preferred_backup_period: PreferredBackupPeriod
  backup_period: PreferredBackupPeriod
  backup_time: PreferredBackupTime
  retention_period: BackupRetentionPeriod
  preferred_backup_time: {To: PreferredBackupTime, Default: 02:00Z-03:00Z}
  backup_retention_period: {To: BackupRetentionPeriod, Default: 7}
Fold:
  - {Into: self.instance_id, Type: alicloud_db_instance}
Checks:
  - When: '!given(self.preferred_backup_period) && !given(self.backup_period)'
    Error: ROS sets the time of backups only together with their days; set preferred_backup_period
Attributes:
  id: DBInstanceId
