Version: 1
ResourceType: {From: alicloud_kms_key, To: ALIYUN::KMS::Key}
Let:
  # The provider sends no usage, and KMS then makes a key that can sign a signing key. ROS would ask for encryption.
  usage: 'given(self.key_spec) && !startswith(self.key_spec, "Aliyun_") ? "SIGN/VERIFY" : "ENCRYPT/DECRYPT"'
Set:
  KeyUsage: 'given(self.key_usage) ? null : usage'
Properties:
  description: Description
  key_spec: KeySpec
  key_usage: KeyUsage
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
  key_usage: {Value: usage}
  creator: {Value: account}
  arn: {Value: '"acs:kms:${region}:${account}:key/${att("KeyId")}"'}
  status: {Value: 'first(self.key_state, self.is_enabled == false ? "Disabled" : "Enabled")'}
  automatic_rotation: {Value: '"Disabled"'}
Checked: source
