Version: 1
Draft: true
ResourceType: {From: alicloud_kms_secret, To: ALIYUN::KMS::Secret}
Properties:
  description: Description
  dkms_instance_id: DKMSInstanceId
  enable_automatic_rotation: EnableAutomaticRotation
  encryption_key_id: EncryptionKeyId
  extended_config: ExtendedConfig
  force_delete_without_recovery: ForceDeleteWithoutRecovery
  recovery_window_in_days: RecoveryWindowInDays
  rotation_interval: RotationInterval
  secret_data: {To: SecretData, Secret: true}
  secret_data_type: {To: SecretDataType, Default: text}
  secret_name: SecretName
  secret_type: SecretType
  version_id: VersionId
  version_stages: VersionStages
Attributes:
  arn: Arn
# Unmapped: policy, tags
