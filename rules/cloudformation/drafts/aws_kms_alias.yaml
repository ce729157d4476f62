Version: 1
Draft: true
ResourceType: {From: aws_kms_alias, To: AWS::KMS::Alias}
Properties:
  name: AliasName
  target_key_id: TargetKeyId
Attributes:
  name: {Value: ref()}
# Unmapped: name_prefix
