Version: 1
ResourceType: {From: aws_ssoadmin_customer_managed_policy_attachment}
Properties:
  instance_arn: {Harmless: the permission set names its instance}
  customer_managed_policy_reference: {To: CustomerManagedPolicyReferences, Type: List, Schema: {name: Name, path: {To: Path, Default: /}}}
Fold:
  - {Into: self.permission_set_arn, Type: aws_ssoadmin_permission_set}
