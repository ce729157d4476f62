Version: 1
ResourceType: {From: aws_cloudwatch_log_group, To: AWS::Logs::LogGroup}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
Properties:
  # The DELIVERY class has a fixed retention.
  retention_in_days: {To: RetentionInDays, Default: 0, When: '!mentions(first(self.log_group_class, "STANDARD"), "DELIVERY")', Value: 'value == 0 ? null : value'}
  kms_key_id: KmsKeyId
  log_group_class: LogGroupClass
  deletion_protection_enabled: DeletionProtectionEnabled
  skip_destroy: {Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {LogGroupName: name}
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Identity: name
Attributes:
  id: {Value: ref(), Detached: name}
  name: {Value: ref(), Detached: name}
  # The Arn attribute ends in :* and Terraform's does not.
  arn:
    Value: '"arn:${partition}:logs:${region}:${account}:log-group:${ref()}"'
    Detached: 'given(name) ? "arn:${partition}:logs:${region}:${account}:log-group:${name}" : null'
  log_group_class: {Value: '"STANDARD"'}
  deletion_protection_enabled: {Value: 'false'}
  kms_key_id: {Value: '""'}
  name_prefix: {Value: 'given(self.name) ? "" : unsupported("the stack names the group, with no prefix")'}
  region: {Value: 'region'}
  tags: {Value: '{}'}
Checked: {Against: requests}
