Version: 1
ResourceType: {From: aws_kms_key, To: AWS::KMS::Key}
Properties:
  description: Description
  key_usage: KeyUsage
  customer_master_key_spec: KeySpec
  policy: {To: KeyPolicy, Handler: json_load}
  bypass_policy_lockout_safety_check: BypassPolicyLockoutSafetyCheck
  deletion_window_in_days: PendingWindowInDays
  is_enabled: Enabled
  enable_key_rotation: EnableKeyRotation
  rotation_period_in_days: {To: RotationPeriodInDays, When: 'first(self.enable_key_rotation, false)'}
  multi_region: MultiRegion
  custom_key_store_id: {Unsupported: CloudFormation cannot create a key in a custom key store}
  xks_key_id: {Unsupported: CloudFormation cannot create a key in an external key store}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  key_id: {Value: ref()}
  arn: Arn
  description: {Value: '""'}
  key_usage: {Value: '"ENCRYPT_DECRYPT"'}
  customer_master_key_spec: {Value: '"SYMMETRIC_DEFAULT"'}
  is_enabled: {Value: "true"}
  enable_key_rotation: {Value: "false"}
  multi_region: {Value: "false"}
Checked:
  Against: requests
  Differences:
    - Written: [EnableKeyRotation=true, Enabled=false]
      Reason: the provider says these by the calls EnableKeyRotation and DisableKey
    - Written: [EnableKeyRotation=false]
      Reason: a new key is not rotated
    - Written: [PendingWindowInDays=12]
      Reason: the provider sends the window when it deletes the key, as a stack does
