resource "aws_apigatewayv2_api" "http" {
  name          = "${local.name}-http"
  protocol_type = "HTTP"
}

resource "aws_apigatewayv2_api_mapping" "it" {
  api_id          = aws_apigatewayv2_api.http.id
  domain_name     = "shop.example.com"
  stage           = "live"
  api_mapping_key = "orders"
}
