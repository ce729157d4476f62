Version: 1
Draft: true
ResourceType: {From: alicloud_kms_alias, To: ALIYUN::KMS::Alias}
Properties:
  alias_name: AliasName
  key_id: KeyId
