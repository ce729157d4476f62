Version: 1
ResourceType: {From: aws_apigatewayv2_route, To: AWS::ApiGatewayV2::Route}
Properties:
  api_id: ApiId
  route_key: RouteKey
  target: Target
  api_key_required: {To: ApiKeyRequired, Default: false}
  authorization_type: {To: AuthorizationType, Default: NONE}
  authorization_scopes: AuthorizationScopes
  authorizer_id: AuthorizerId
  model_selection_expression: ModelSelectionExpression
  operation_name: OperationName
  request_models: RequestModels
  route_response_selection_expression: RouteResponseSelectionExpression
  request_parameter: {To: RequestParameters, Value: '{for p in value : p.request_parameter_key => {Required = p.required}}'}
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
