Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_integration, To: AWS::ApiGatewayV2::Integration}
Properties:
  api_id: ApiId
  connection_id: ConnectionId
  connection_type: ConnectionType
  content_handling_strategy: ContentHandlingStrategy
  credentials_arn: CredentialsArn
  description: Description
  integration_method: IntegrationMethod
  integration_subtype: IntegrationSubtype
  integration_type: IntegrationType
  integration_uri: IntegrationUri
  passthrough_behavior: PassthroughBehavior
  payload_format_version: PayloadFormatVersion
  request_parameters: RequestParameters
  request_templates: RequestTemplates
  template_selection_expression: TemplateSelectionExpression
  tls_config:
    To: TlsConfig
    Type: Map
    Schema:
      server_name_to_verify: ServerNameToVerify
# Unmapped: response_parameters, timeout_milliseconds
