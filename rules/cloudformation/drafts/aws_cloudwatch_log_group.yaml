Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_group, To: AWS::Logs::LogGroup}
Properties:
  deletion_protection_enabled: DeletionProtectionEnabled
  kms_key_id: KmsKeyId
  log_group_class: LogGroupClass
  name: LogGroupName
  retention_in_days: RetentionInDays
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: {Value: ref()}
# Unmapped: name_prefix, skip_destroy
