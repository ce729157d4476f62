Version: 1
ResourceType: {From: aws_kms_key_policy}
Properties:
  policy: {To: KeyPolicy, Handler: json_load}
  bypass_policy_lockout_safety_check: BypassPolicyLockoutSafetyCheck
Fold:
  - {Into: self.key_id, Type: aws_kms_key}
Attributes:
  id: {Value: self.key_id}
Checked:
  Against: requests
  Differences:
    - Sent: [PolicyName=default]
      Reason: a key has one policy, which has this name
    - Written: [BypassPolicyLockoutSafetyCheck=false]
      Reason: KMS makes the check unless asked not to
