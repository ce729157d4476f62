Version: 1
Draft: true
ResourceType: {From: aws_kms_external_key, To: AWS::KMS::Key}
Properties:
  bypass_policy_lockout_safety_check: BypassPolicyLockoutSafetyCheck
  description: Description
  enabled: Enabled
  key_spec: KeySpec
  key_usage: KeyUsage
  multi_region: MultiRegion
  policy: {To: KeyPolicy, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: deletion_window_in_days, key_material_base64, valid_to
