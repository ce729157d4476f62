Version: 1
ResourceType: {From: aws_efs_file_system_policy}
Properties:
  policy: {To: FileSystemPolicy, Handler: json_load}
  bypass_policy_lockout_safety_check: BypassPolicyLockoutSafetyCheck
Fold:
  - {Into: self.file_system_id, Type: aws_efs_file_system}
Attributes:
  id: {Value: self.file_system_id}
