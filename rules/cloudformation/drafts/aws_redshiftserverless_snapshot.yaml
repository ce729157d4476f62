Version: 1
Draft: true
ResourceType: {From: aws_redshiftserverless_snapshot, To: AWS::RedshiftServerless::Snapshot}
Properties:
  namespace_name: NamespaceName
  retention_period: RetentionPeriod
  snapshot_name: SnapshotName
Attributes:
  admin_username: Snapshot.AdminUsername
  arn: {Value: 'att("Snapshot.SnapshotArn")'}
  id: {Value: ref()}
  kms_key_id: Snapshot.KmsKeyId
  namespace_arn: Snapshot.NamespaceArn
  owner_account: OwnerAccount
