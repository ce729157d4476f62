Version: 1
ResourceType: {From: aws_apigatewayv2_integration, To: AWS::ApiGatewayV2::Integration}
Properties:
  api_id: ApiId
  integration_type: IntegrationType
  integration_subtype: IntegrationSubtype
  integration_method: IntegrationMethod
  integration_uri: IntegrationUri
  description: Description
  connection_type: ConnectionType
  connection_id: ConnectionId
  content_handling_strategy: ContentHandlingStrategy
  credentials_arn: CredentialsArn
  passthrough_behavior: PassthroughBehavior
  payload_format_version: {To: PayloadFormatVersion, Default: "1.0"}
  request_parameters: RequestParameters
  request_templates: RequestTemplates
  template_selection_expression: TemplateSelectionExpression
  timeout_milliseconds: {To: TimeoutInMillis, ZeroIsUnset: true}
  tls_config:
    To: TlsConfig
    Type: Map
    Schema:
      server_name_to_verify: ServerNameToVerify
  response_parameters: {To: ResponseParameters, Value: '{for r in value : r.status_code => {ResponseParameters = pairs(r.mappings, "Destination", "Source")}}'}
Attributes:
  id: {Value: ref()}
Checked:
  Against: requests
  Differences:
    - Sent: [connectionType=INTERNET]
      Reason: it is API Gateway's default
    - Written: [Destination=overwrite:statuscode]
      Reason: the request has it as the key of a map
