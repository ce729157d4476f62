Version: 1
ResourceType: {From: aws_backup_vault_policy}
Properties:
  policy: {To: AccessPolicy, Handler: json_load}
Fold:
  - {Into: self.backup_vault_name, Type: aws_backup_vault}
Attributes:
  id: {Value: self.backup_vault_name}
  backup_vault_arn: BackupVaultArn
