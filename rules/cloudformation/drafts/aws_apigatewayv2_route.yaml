Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_route, To: AWS::ApiGatewayV2::Route}
Properties:
  api_id: ApiId
  api_key_required: ApiKeyRequired
  authorization_scopes: AuthorizationScopes
  authorization_type: AuthorizationType
  authorizer_id: AuthorizerId
  model_selection_expression: ModelSelectionExpression
  operation_name: OperationName
  request_models: RequestModels
  route_key: RouteKey
  route_response_selection_expression: RouteResponseSelectionExpression
  target: Target
# Unmapped: request_parameter
