Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_api, To: AWS::ApiGatewayV2::Api}
Properties:
  api_key_selection_expression: ApiKeySelectionExpression
  cors_configuration:
    To: CorsConfiguration
    Type: Map
    Schema:
      allow_credentials: AllowCredentials
      allow_headers: AllowHeaders
      allow_methods: AllowMethods
      allow_origins: AllowOrigins
      expose_headers: ExposeHeaders
      max_age: MaxAge
  credentials_arn: CredentialsArn
  description: Description
  disable_execute_api_endpoint: DisableExecuteApiEndpoint
  fail_on_warnings: FailOnWarnings
  ip_address_type: IpAddressType
  name: Name
  protocol_type: ProtocolType
  route_key: RouteKey
  route_selection_expression: RouteSelectionExpression
  tags: Tags
  target: Target
  version: Version
Attributes:
  api_endpoint: ApiEndpoint
  id: {Value: ref()}
# Unmapped: body
