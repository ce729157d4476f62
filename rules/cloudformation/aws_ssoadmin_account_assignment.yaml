Version: 1
ResourceType: {From: aws_ssoadmin_account_assignment, To: AWS::SSO::Assignment}
Properties:
  instance_arn: InstanceArn
  permission_set_arn: PermissionSetArn
  principal_id: PrincipalId
  principal_type: PrincipalType
  target_id: TargetId
  target_type: {To: TargetType, Default: AWS_ACCOUNT}
Attributes:
  id: {Value: 'join(",", [self.principal_id, self.principal_type, self.target_id, self.target_type, self.permission_set_arn, self.instance_arn])'}
