Version: 1
Draft: true
ResourceType: {From: aws_cognito_identity_pool_roles_attachment, To: AWS::Cognito::IdentityPoolRoleAttachment}
Properties:
  identity_pool_id: IdentityPoolId
  roles: Roles
Attributes:
  id: {Value: 'self.identity_pool_id'}
# Unmapped: role_mapping
