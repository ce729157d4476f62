Version: 1
ResourceType: {From: aws_ssoadmin_permissions_boundary_attachment}
Properties:
  instance_arn: {Harmless: the permission set names its instance}
  permissions_boundary:
    To: PermissionsBoundary
    Type: Map
    Schema:
      managed_policy_arn: ManagedPolicyArn
      customer_managed_policy_reference: {To: CustomerManagedPolicyReference, Type: Map, Schema: {name: Name, path: {To: Path, Default: /}}}
Fold:
  - {Into: self.permission_set_arn, Type: aws_ssoadmin_permission_set}
