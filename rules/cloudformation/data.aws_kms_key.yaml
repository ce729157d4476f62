Version: 1
ResourceType: {From: data.aws_kms_key, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [kms:DescribeKey], On: 'mentions(self.key_id, ":key/") ? self.key_id : "arn:${partition}:kms:${region}:${mentions(self.key_id, "arn:") ? "*" : account}:key/*"'}
Constants: {Service: kms, Operation: describe_key, Select: KeyMetadata}
Properties:
  key_id: Parameters.KeyId
Attributes:
  id: {Value: found("KeyId")}
  aws_account_id: {Value: found("AWSAccountId")}
  arn: {Value: found("Arn")}
  description: {Value: found("Description")}
  enabled: {Value: found("Enabled")}
  key_manager: {Value: found("KeyManager")}
  key_spec: {Value: found("KeySpec")}
  key_state: {Value: found("KeyState")}
  key_usage: {Value: found("KeyUsage")}
  multi_region: {Value: 'found("MultiRegion || `false`")'}
  origin: {Value: found("Origin")}
