Version: 1
ResourceType: {From: aws_cognito_user_pool_client, To: AWS::Cognito::UserPoolClient}
Properties:
  name: ClientName
  user_pool_id: UserPoolId
  generate_secret: GenerateSecret
  access_token_validity: AccessTokenValidity
  id_token_validity: IdTokenValidity
  refresh_token_validity: RefreshTokenValidity
  auth_session_validity: AuthSessionValidity
  token_validity_units: {To: TokenValidityUnits, Type: Map, Schema: {access_token: AccessToken, id_token: IdToken, refresh_token: RefreshToken}}
  refresh_token_rotation: {To: RefreshTokenRotation, Type: Map, Schema: {feature: Feature, retry_grace_period_seconds: RetryGracePeriodSeconds}}
  allowed_oauth_flows: AllowedOAuthFlows
  allowed_oauth_flows_user_pool_client: AllowedOAuthFlowsUserPoolClient
  allowed_oauth_scopes: AllowedOAuthScopes
  callback_urls: CallbackURLs
  logout_urls: LogoutURLs
  default_redirect_uri: DefaultRedirectURI
  enable_propagate_additional_user_context_data: EnablePropagateAdditionalUserContextData
  enable_token_revocation: EnableTokenRevocation
  explicit_auth_flows: ExplicitAuthFlows
  prevent_user_existence_errors: PreventUserExistenceErrors
  read_attributes: ReadAttributes
  write_attributes: WriteAttributes
  supported_identity_providers: SupportedIdentityProviders
Attributes:
  id: {Value: ref()}
  client_secret: ClientSecret
