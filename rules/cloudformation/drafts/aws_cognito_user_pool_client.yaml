Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_pool_client, To: AWS::Cognito::UserPoolClient}
Properties:
  access_token_validity: AccessTokenValidity
  allowed_oauth_flows: AllowedOAuthFlows
  allowed_oauth_flows_user_pool_client: AllowedOAuthFlowsUserPoolClient
  allowed_oauth_scopes: AllowedOAuthScopes
  analytics_configuration:
    To: AnalyticsConfiguration
    Type: Map
    Schema:
      application_arn: ApplicationArn
      application_id: ApplicationId
      external_id: ExternalId
      role_arn: RoleArn
      user_data_shared: UserDataShared
  auth_session_validity: AuthSessionValidity
  callback_urls: CallbackURLs
  default_redirect_uri: DefaultRedirectURI
  enable_propagate_additional_user_context_data: EnablePropagateAdditionalUserContextData
  enable_token_revocation: EnableTokenRevocation
  explicit_auth_flows: ExplicitAuthFlows
  generate_secret: GenerateSecret
  id_token_validity: IdTokenValidity
  logout_urls: LogoutURLs
  name: ClientName
  prevent_user_existence_errors: PreventUserExistenceErrors
  read_attributes: ReadAttributes
  refresh_token_rotation:
    To: RefreshTokenRotation
    Type: Map
    Schema:
      feature: Feature
      retry_grace_period_seconds: RetryGracePeriodSeconds
  refresh_token_validity: RefreshTokenValidity
  supported_identity_providers: SupportedIdentityProviders
  token_validity_units:
    To: TokenValidityUnits
    Type: Map
    Schema:
      access_token: AccessToken
      id_token: IdToken
      refresh_token: RefreshToken
  user_pool_id: UserPoolId
  write_attributes: WriteAttributes
Attributes:
  client_secret: ClientSecret
