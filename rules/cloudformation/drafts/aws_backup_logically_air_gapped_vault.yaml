Version: 1
Draft: true
ResourceType: {From: aws_backup_logically_air_gapped_vault, To: AWS::Backup::LogicallyAirGappedBackupVault}
Properties:
  encryption_key_arn: EncryptionKeyArn
  max_retention_days: MaxRetentionDays
  min_retention_days: MinRetentionDays
  name: BackupVaultName
  tags: BackupVaultTags
Attributes:
  arn: BackupVaultArn
  id: {Value: ref()}
