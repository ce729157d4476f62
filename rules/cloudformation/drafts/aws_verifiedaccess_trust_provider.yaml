Version: 1
Draft: true
ResourceType: {From: aws_verifiedaccess_trust_provider, To: AWS::EC2::VerifiedAccessTrustProvider}
Properties:
  description: Description
  device_options:
    To: DeviceOptions
    Type: Map
    Schema:
      tenant_id: TenantId
  device_trust_provider_type: DeviceTrustProviderType
  native_application_oidc_options:
    To: NativeApplicationOidcOptions
    Type: Map
    Schema:
      authorization_endpoint: AuthorizationEndpoint
      client_id: ClientId
      client_secret: {To: ClientSecret, Secret: true}
      issuer: Issuer
      public_signing_key_endpoint: PublicSigningKeyEndpoint
      scope: Scope
      token_endpoint: TokenEndpoint
      user_info_endpoint: UserInfoEndpoint
  oidc_options:
    To: OidcOptions
    Type: Map
    Schema:
      authorization_endpoint: AuthorizationEndpoint
      client_id: ClientId
      client_secret: {To: ClientSecret, Secret: true}
      issuer: Issuer
      scope: Scope
      token_endpoint: TokenEndpoint
      user_info_endpoint: UserInfoEndpoint
  policy_reference_name: PolicyReferenceName
  sse_specification:
    To: SseSpecification
    Type: Map
    Schema:
      customer_managed_key_enabled: CustomerManagedKeyEnabled
      kms_key_arn: KmsKeyArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  trust_provider_type: TrustProviderType
  user_trust_provider_type: UserTrustProviderType
Attributes:
  id: {Value: ref()}
