Version: 1
Draft: true
ResourceType: {From: aws_kms_replica_key, To: AWS::KMS::ReplicaKey}
Properties:
  description: Description
  enabled: Enabled
  policy: {To: KeyPolicy, Handler: json_load}
  primary_key_arn: PrimaryKeyArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  key_id: KeyId
# Unmapped: bypass_policy_lockout_safety_check, deletion_window_in_days
