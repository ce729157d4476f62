Version: 1
ResourceType: {From: aws_ssoadmin_managed_policy_attachment}
Properties:
  instance_arn: {Harmless: the permission set names its instance}
  managed_policy_arn: {To: ManagedPolicies, Value: '[value]'}
Fold:
  - {Into: self.permission_set_arn, Type: aws_ssoadmin_permission_set}
Attributes:
  id: {Value: '"${self.managed_policy_arn},${self.permission_set_arn},${self.instance_arn}"'}
Checked: source
