resource "aws_apigatewayv2_api" "socket" {
  name                       = "${local.name}-socket"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_route" "it" {
  api_id                              = aws_apigatewayv2_api.socket.id
  route_key                           = "$connect"
  target                              = "integrations/back12"
  api_key_required                    = true
  authorization_type                  = "CUSTOM"
  authorization_scopes                = ["email"]
  authorizer_id                       = "auth12"
  operation_name                      = "Connect"
  model_selection_expression          = "order"
  request_models                      = { order = "Order" }
  route_response_selection_expression = "$default"
  request_parameter {
    request_parameter_key = "route.request.header.token"
    required              = true
  }
}
