Version: 1
ResourceType: {From: alicloud_kms_alias, To: ALIYUN::KMS::Alias}
Properties:
  alias_name: AliasName
  key_id: KeyId
Attributes:
  id: {Value: self.alias_name}
Checked: source
