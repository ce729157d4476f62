Version: 1
Draft: true
ResourceType: {From: aws_secretsmanager_secret, To: AWS::SecretsManager::Secret}
Properties:
  description: Description
  kms_key_id: KmsKeyId
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: force_overwrite_replica_secret, name_prefix, policy, recovery_window_in_days, replica
