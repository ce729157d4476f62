Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_authorizer, To: AWS::ApiGatewayV2::Authorizer}
Properties:
  api_id: ApiId
  authorizer_credentials_arn: AuthorizerCredentialsArn
  authorizer_payload_format_version: AuthorizerPayloadFormatVersion
  authorizer_result_ttl_in_seconds: AuthorizerResultTtlInSeconds
  authorizer_type: AuthorizerType
  authorizer_uri: AuthorizerUri
  enable_simple_responses: EnableSimpleResponses
  identity_sources: IdentitySource
  jwt_configuration:
    To: JwtConfiguration
    Type: Map
    Schema:
      audience: Audience
      issuer: Issuer
  name: Name
