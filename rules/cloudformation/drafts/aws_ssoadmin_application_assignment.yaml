Version: 1
Draft: true
ResourceType: {From: aws_ssoadmin_application_assignment, To: AWS::SSO::ApplicationAssignment}
Properties:
  application_arn: ApplicationArn
  principal_id: PrincipalId
  principal_type: PrincipalType
