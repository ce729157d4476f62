Version: 1
ResourceType: {From: aws_kms_replica_key, To: AWS::KMS::ReplicaKey}
Let:
  # CloudFormation requires a policy, so the one that KMS would give is written out.
  default_policy: '{Version = "2012-10-17", Id = "key-default-1", Statement = [{Sid = "Enable IAM User Permissions", Effect = "Allow", Principal = {AWS = "arn:${partition}:iam::${account}:root"}, Action = "kms:*", Resource = "*"}]}'
Properties:
  primary_key_arn: PrimaryKeyArn
  description: Description
  enabled: Enabled
  deletion_window_in_days: PendingWindowInDays
  bypass_policy_lockout_safety_check: {Only: [false], Harmless: the check is made unless it is bypassed}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {KeyPolicy: 'given(self.policy) ? document(self.policy) : default_policy'}
Attributes:
  id: {Value: ref()}
  key_id: {Value: ref()}
  arn: Arn
