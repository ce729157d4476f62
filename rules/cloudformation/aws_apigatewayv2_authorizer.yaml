Version: 1
ResourceType: {From: aws_apigatewayv2_authorizer, To: AWS::ApiGatewayV2::Authorizer}
Properties:
  api_id: ApiId
  name: Name
  authorizer_type: AuthorizerType
  authorizer_uri: AuthorizerUri
  authorizer_credentials_arn: AuthorizerCredentialsArn
  authorizer_payload_format_version: AuthorizerPayloadFormatVersion
  authorizer_result_ttl_in_seconds: AuthorizerResultTtlInSeconds
  enable_simple_responses: {To: EnableSimpleResponses, Value: 'value ? true : null'}
  identity_sources: IdentitySource
  jwt_configuration:
    To: JwtConfiguration
    Type: Map
    Schema:
      audience: Audience
      issuer: Issuer
Set:
  # The provider's default for a Lambda authorizer of an HTTP API, the only kind with a payload format.
  AuthorizerResultTtlInSeconds: '!given(self.authorizer_result_ttl_in_seconds) && given(self.authorizer_payload_format_version) && given(self.identity_sources) ? 300 : null'
Attributes:
  id: {Value: ref()}
