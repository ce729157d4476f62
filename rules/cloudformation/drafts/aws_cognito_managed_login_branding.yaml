Version: 1
Draft: true
ResourceType: {From: aws_cognito_managed_login_branding, To: AWS::Cognito::ManagedLoginBranding}
Properties:
  asset:
    To: Assets
    Type: List
    Schema:
      bytes: Bytes
      category: Category
      color_mode: ColorMode
      extension: Extension
      resource_id: ResourceId
  client_id: ClientId
  settings: {To: Settings, Handler: json_load}
  use_cognito_provided_values: UseCognitoProvidedValues
  user_pool_id: UserPoolId
Attributes:
  managed_login_branding_id: ManagedLoginBrandingId
