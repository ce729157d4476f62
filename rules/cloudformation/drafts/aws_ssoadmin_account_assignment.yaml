Version: 1
Draft: true
ResourceType: {From: aws_ssoadmin_account_assignment, To: AWS::SSO::Assignment}
Properties:
  instance_arn: InstanceArn
  permission_set_arn: PermissionSetArn
  principal_id: PrincipalId
  principal_type: PrincipalType
  target_id: TargetId
  target_type: TargetType
