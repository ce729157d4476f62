Version: 1
ResourceType: {From: aws_backup_vault_notifications}
Properties:
  backup_vault_events: Notifications.BackupVaultEvents
  sns_topic_arn: Notifications.SNSTopicArn
Fold:
  - {Into: self.backup_vault_name, Type: aws_backup_vault}
Attributes:
  id: {Value: self.backup_vault_name}
  backup_vault_arn: BackupVaultArn
