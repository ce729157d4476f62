Version: 1
ResourceType: {From: alicloud_kms_key, To: ALIYUN::KMS::Key}
Properties:
  description: Description
  key_spec: KeySpec
  key_usage: {To: KeyUsage, Default: ENCRYPT/DECRYPT}
  protection_level: {To: ProtectionLevel, Default: SOFTWARE}
  dkms_instance_id: DKMSInstanceId
  rotation_interval: RotationInterval
  pending_window_in_days: PendingWindowInDays
  deletion_window_in_days: PendingWindowInDays
  policy: {To: Policy, Handler: json_load}
  is_enabled: Enable
  status: {To: Enable, Values: {Enabled: true, Disabled: false}}
  key_state: {To: Enable, Values: {Enabled: true, Disabled: false}}
  automatic_rotation: {To: EnableAutomaticRotation, Values: {Enabled: true, Disabled: false}}
  deletion_protection: {To: DeletionProtection, Values: {Enabled: true, Disabled: false}}
  origin: {Default: Aliyun_KMS, Only: [Aliyun_KMS], Harmless: KMS makes the key material unless asked}
Attributes:
  id: KeyId
  creator: {Value: account}
  arn: {Value: '"acs:kms:${region}:${account}:key/${att("KeyId")}"'}
  status: {Value: 'first(self.key_state, self.is_enabled == false ? "Disabled" : "Enabled")'}
  automatic_rotation: {Value: '"Disabled"'}
