Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_route_response, To: AWS::ApiGatewayV2::RouteResponse}
Properties:
  api_id: ApiId
  model_selection_expression: ModelSelectionExpression
  response_models: ResponseModels
  route_id: RouteId
  route_response_key: RouteResponseKey
