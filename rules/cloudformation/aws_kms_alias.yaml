Version: 1
ResourceType: {From: aws_kms_alias, To: AWS::KMS::Alias}
Let:
  known_key: contains(["aws_kms_key", "aws_kms_replica_key"], peer_type(self.target_key_id))
Properties:
  target_key_id: {To: TargetKeyId, Respelled: 'replace(value, "/^arn:.*:key./", "")'}
Set: {AliasName: 'first(self.name, unique_name(first(self.name_prefix, "alias/")))'}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:kms:${region}:${account}:${ref()}"'}
  target_key_arn: {Value: 'known_key ? peer(self.target_key_id, "arn") : unsupported("CloudFormation does not tell the ARN of the key behind an alias")'}
  target_key_id:
    Value: 'known_key ? peer(self.target_key_id, "key_id") : self.target_key_id'
    Warning: Terraform reads back the id of the key, and the stack gives the text as it is, which may be an ARN
    WarningWhen: '!known_key'
  name_prefix: {Value: 'given(self.name) ? "" : "alias/"'}
  region: {Value: region}
Checked:
  Against: requests
  Differences:
    - Written: [AliasName=alias/c824ee…, AliasName=alias/reports-1a6f97…]
      Reason: both make up the end of the name, each in its own way
