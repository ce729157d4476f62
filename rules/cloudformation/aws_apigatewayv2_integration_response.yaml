Version: 1
ResourceType: {From: aws_apigatewayv2_integration_response, To: AWS::ApiGatewayV2::IntegrationResponse}
Properties:
  api_id: ApiId
  integration_id: IntegrationId
  integration_response_key: IntegrationResponseKey
  content_handling_strategy: ContentHandlingStrategy
  response_templates: ResponseTemplates
  template_selection_expression: TemplateSelectionExpression
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
