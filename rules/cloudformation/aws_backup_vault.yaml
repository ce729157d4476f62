Version: 1
ResourceType: {From: aws_backup_vault, To: AWS::Backup::BackupVault}
Properties:
  name: BackupVaultName
  kms_key_arn: EncryptionKeyArn
  force_destroy: {OnDelete: 'CloudFormation cannot delete a vault that holds recovery points; delete them first'}
  tags: BackupVaultTags
Identity: self.name
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: BackupVaultArn, Detached: '"arn:${partition}:backup:${region}:${account}:backup-vault:${self.name}"'}
