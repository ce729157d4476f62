Version: 1
Draft: true
ResourceType: {From: aws_cognito_identity_pool_provider_principal_tag, To: AWS::Cognito::IdentityPoolPrincipalTag}
Properties:
  identity_pool_id: IdentityPoolId
  identity_provider_name: IdentityProviderName
  principal_tags: PrincipalTags
  use_defaults: UseDefaults
Attributes:
  id: {Value: '"${self.identity_pool_id}:${self.identity_provider_name}"'}
