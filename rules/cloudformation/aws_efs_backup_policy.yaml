Version: 1
ResourceType: {From: aws_efs_backup_policy}
Properties:
  backup_policy: {To: BackupPolicy, Type: Map, Schema: {status: Status}}
Fold:
  - {Into: self.file_system_id, Type: aws_efs_file_system}
Attributes:
  id: {Value: self.file_system_id}
