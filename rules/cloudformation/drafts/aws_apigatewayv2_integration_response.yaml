Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_integration_response, To: AWS::ApiGatewayV2::IntegrationResponse}
Properties:
  api_id: ApiId
  content_handling_strategy: ContentHandlingStrategy
  integration_id: IntegrationId
  integration_response_key: IntegrationResponseKey
  response_templates: ResponseTemplates
  template_selection_expression: TemplateSelectionExpression
