Version: 1
ResourceType: {From: aws_apigatewayv2_route_response, To: AWS::ApiGatewayV2::RouteResponse}
Properties:
  api_id: ApiId
  route_id: RouteId
  route_response_key: RouteResponseKey
  model_selection_expression: ModelSelectionExpression
  response_models: ResponseModels
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
