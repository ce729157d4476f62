resource "aws_apigatewayv2_api" "socket" {
  name                       = "${local.name}-socket"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_route" "main" {
  api_id    = aws_apigatewayv2_api.socket.id
  route_key = "$connect"
}

resource "aws_apigatewayv2_route_response" "it" {
  api_id                     = aws_apigatewayv2_api.socket.id
  route_id                   = aws_apigatewayv2_route.main.id
  route_response_key         = "$default"
  model_selection_expression = "order"
  response_models            = { order = "Order" }
}
