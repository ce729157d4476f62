resource "aws_apigatewayv2_api" "socket" {
  name                       = "${local.name}-socket"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_integration" "main" {
  api_id           = aws_apigatewayv2_api.socket.id
  integration_type = "MOCK"
}

resource "aws_apigatewayv2_integration_response" "it" {
  api_id                        = aws_apigatewayv2_api.socket.id
  integration_id                = aws_apigatewayv2_integration.main.id
  integration_response_key      = "$default"
  content_handling_strategy     = "CONVERT_TO_TEXT"
  response_templates            = { plain = "$input.body" }
  template_selection_expression = "plain"
}
