Version: 1
ResourceType: {From: data.aws_kms_alias, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [kms:DescribeKey], On: '"arn:${partition}:kms:${region}:${account}:key/*"'}
Constants: {Service: kms, Operation: describe_key, Select: KeyMetadata}
Properties:
  name: Parameters.KeyId
Attributes:
  id: {Value: '"arn:${partition}:kms:${region}:${account}:${self.name}"'}
  arn: {Value: '"arn:${partition}:kms:${region}:${account}:${self.name}"'}
  target_key_id: {Value: found("KeyId")}
  target_key_arn: {Value: found("Arn")}
