Version: 1
ResourceType: {From: aws_kms_alias, To: AWS::KMS::Alias}
Properties:
  target_key_id: TargetKeyId
Set: {AliasName: 'first(self.name, unique_name(first(self.name_prefix, "alias/")))'}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:kms:${region}:${account}:${ref()}"'}
  target_key_arn: {Value: 'contains(["aws_kms_key", "aws_kms_replica_key"], peer_type(self.target_key_id)) ? peer(self.target_key_id, "arn") : unsupported("CloudFormation does not tell the ARN of the key behind an alias")'}
  name_prefix: {Value: 'given(self.name) ? "" : "alias/"'}
  region: {Value: region}
