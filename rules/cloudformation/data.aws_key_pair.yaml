Version: 1
ResourceType: {From: data.aws_key_pair, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeKeyPairs], On: '"*"'}
Constants: {Service: ec2, Operation: describe_key_pairs, Select: KeyPairs}
Properties:
  key_name: {To: Parameters.KeyNames, Value: '[value]'}
  key_pair_id: {To: Parameters.KeyPairIds, Value: '[value]'}
  include_public_key: Parameters.IncludePublicKey
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("KeyPairId")}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:key-pair/${given(self.key_name) ? self.key_name : found("KeyName")}"'}
  fingerprint: {Value: found("KeyFingerprint")}
  key_name: {Value: found("KeyName")}
  key_pair_id: {Value: found("KeyPairId")}
  key_type: {Value: found("KeyType")}
  public_key: {Value: found("PublicKey")}
