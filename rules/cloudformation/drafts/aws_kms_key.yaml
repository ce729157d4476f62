Version: 1
Draft: true
ResourceType: {From: aws_kms_key, To: AWS::KMS::Key}
Properties:
  bypass_policy_lockout_safety_check: BypassPolicyLockoutSafetyCheck
  description: Description
  enable_key_rotation: EnableKeyRotation
  is_enabled: Enabled
  key_usage: KeyUsage
  multi_region: MultiRegion
  policy: {To: KeyPolicy, Handler: json_load}
  rotation_period_in_days: RotationPeriodInDays
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  key_id: KeyId
# Unmapped: custom_key_store_id, customer_master_key_spec, deletion_window_in_days, xks_key_id
