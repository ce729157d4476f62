Version: 1
Draft: true
ResourceType: {From: alicloud_kms_key, To: ALIYUN::KMS::Key}
Properties:
  deletion_protection: DeletionProtection
  description: Description
  dkms_instance_id: DKMSInstanceId
  is_enabled: Enable
  key_spec: KeySpec
  key_usage: KeyUsage
  pending_window_in_days: PendingWindowInDays
  protection_level: {To: ProtectionLevel, Default: SOFTWARE}
  rotation_interval: RotationInterval
Attributes:
  id: KeyId
# Unmapped: automatic_rotation, deletion_protection_description, deletion_window_in_days, key_state, origin, policy, status, tags
