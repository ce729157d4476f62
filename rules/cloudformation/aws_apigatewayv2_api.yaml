Version: 1
ResourceType: {From: aws_apigatewayv2_api, To: AWS::ApiGatewayV2::Api}
Properties:
  name: Name
  protocol_type: ProtocolType
  description: Description
  version: Version
  route_selection_expression: {To: RouteSelectionExpression, Default: "$request.method $request.path"}
  api_key_selection_expression: {To: ApiKeySelectionExpression, Default: $request.header.x-api-key}
  credentials_arn: CredentialsArn
  route_key: RouteKey
  target: Target
  disable_execute_api_endpoint: DisableExecuteApiEndpoint
  ip_address_type: IpAddressType
  cors_configuration:
    To: CorsConfiguration
    Type: Map
    Schema:
      allow_credentials: AllowCredentials
      allow_headers: AllowHeaders
      allow_methods: AllowMethods
      allow_origins: AllowOrigins
      expose_headers: ExposeHeaders
      max_age: {To: MaxAge, Default: 0}
  tags: Tags
  fail_on_warnings: {Harmless: "there is no body to import"}
Let:
  body: 'try(jsondecode(self.body), yamldecode(self.body))'
  info: '{for key, text in {title = self.name, description = self.description, version = self.version} : key => text if given(text)}'
Cases:
  # CloudFormation refuses most properties beside a body.
  - When: given(self.body)
    Set: {Body: 'keep(merge(body, {info = merge(try(body.info, {}), info)}))'}
    Properties:
      name: {}
      description: {}
      version: {}
      fail_on_warnings: FailOnWarnings
      protocol_type: {Only: [HTTP], Harmless: a body makes an HTTP API}
      route_selection_expression: {Only: [$request.method $request.path], Harmless: an HTTP API has no other}
      api_key_selection_expression: {Only: [$request.header.x-api-key], Harmless: it is the default}
      disable_execute_api_endpoint: {Only: [false], Harmless: it is the default}
      cors_configuration: {Unsupported: CloudFormation takes this only inside the OpenAPI body}
      credentials_arn: {Unsupported: CloudFormation takes this only inside the OpenAPI body}
      route_key: {Unsupported: CloudFormation takes this only inside the OpenAPI body}
      target: {Unsupported: CloudFormation takes this only inside the OpenAPI body}
      tags: {Unsupported: CloudFormation takes this only inside the OpenAPI body}
Attributes:
  id: {Value: ref()}
  api_endpoint: ApiEndpoint
  arn: {Value: '"arn:${partition}:apigateway:${region}::/apis/${ref()}"'}
  execution_arn: {Value: '"arn:${partition}:execute-api:${region}:${account}:${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [allowCredentials=false]
      Written: [DisableExecuteApiEndpoint=false, FailOnWarnings=false]
      Reason: they are off unless asked
    - Sent: [protocolType=HTTP, apiKeySelectionExpression=$request.header.x-api-key, routeSelectionExpression=$request.method $request.path]
      Reason: a body makes an HTTP API, which has these expressions
    - Sent: [Post.name=shop, info.title=Imported, Patch.name=Imported]
      Written: [info.title=shop]
      ReadBack: [name=shop]
      Reason: the first apply leaves the body's title as the name, which then differs from the source; the template has the name that the source asks for
