Version: 1
Draft: true
ResourceType: {From: aws_cognito_identity_provider, To: AWS::Cognito::UserPoolIdentityProvider}
Properties:
  attribute_mapping: AttributeMapping
  idp_identifiers: IdpIdentifiers
  provider_details: ProviderDetails
  provider_name: ProviderName
  provider_type: ProviderType
  user_pool_id: UserPoolId
Attributes:
  id: {Value: '"${self.user_pool_id}:${self.provider_name}"'}
