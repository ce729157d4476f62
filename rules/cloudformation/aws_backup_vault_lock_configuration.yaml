Version: 1
ResourceType: {From: aws_backup_vault_lock_configuration}
Properties:
  changeable_for_days: LockConfiguration.ChangeableForDays
  min_retention_days: LockConfiguration.MinRetentionDays
  max_retention_days: LockConfiguration.MaxRetentionDays
Fold:
  - {Into: self.backup_vault_name, Type: aws_backup_vault}
Attributes:
  id: {Value: self.backup_vault_name}
  backup_vault_arn: BackupVaultArn
Cases:
  - {When: '!given(self.min_retention_days)', Unsupported: CloudFormation locks a vault only with a min_retention_days}
