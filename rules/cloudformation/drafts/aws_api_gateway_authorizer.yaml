Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_authorizer, To: AWS::ApiGateway::Authorizer}
Properties:
  authorizer_credentials: AuthorizerCredentials
  authorizer_result_ttl_in_seconds: AuthorizerResultTtlInSeconds
  authorizer_uri: AuthorizerUri
  identity_source: IdentitySource
  identity_validation_expression: IdentityValidationExpression
  name: Name
  provider_arns: ProviderARNs
  rest_api_id: RestApiId
  type: Type
