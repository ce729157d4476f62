Version: 1
Draft: true
ResourceType: {From: aws_cognito_identity_pool, To: AWS::Cognito::IdentityPool}
Properties:
  allow_classic_flow: {To: AllowClassicFlow, Default: false}
  allow_unauthenticated_identities: {To: AllowUnauthenticatedIdentities, Default: false}
  cognito_identity_providers:
    To: CognitoIdentityProviders
    Type: List
    Schema:
      client_id: ClientId
      provider_name: ProviderName
      server_side_token_check: ServerSideTokenCheck
  developer_provider_name: DeveloperProviderName
  identity_pool_name: IdentityPoolName
  openid_connect_provider_arns: OpenIdConnectProviderARNs
  saml_provider_arns: SamlProviderARNs
  supported_login_providers: SupportedLoginProviders
  tags: {To: IdentityPoolTags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:cognito-identity:${region}:${account}:identitypool/${ref()}"'}
  id: {Value: ref()}
