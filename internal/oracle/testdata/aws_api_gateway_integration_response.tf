resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_method" "main" {
  rest_api_id   = aws_api_gateway_rest_api.main.id
  resource_id   = aws_api_gateway_rest_api.main.root_resource_id
  http_method   = "GET"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "main" {
  rest_api_id = aws_api_gateway_rest_api.main.id
  resource_id = aws_api_gateway_rest_api.main.root_resource_id
  http_method = aws_api_gateway_method.main.http_method
  type        = "MOCK"
}

resource "aws_api_gateway_integration_response" "it" {
  rest_api_id         = aws_api_gateway_rest_api.main.id
  resource_id         = aws_api_gateway_rest_api.main.root_resource_id
  http_method         = aws_api_gateway_method.main.http_method
  status_code         = "404"
  selection_pattern   = "Missing.*"
  content_handling    = "CONVERT_TO_TEXT"
  response_parameters = { "method.response.header.Vary" = "'Origin'" }
  response_templates  = { "application/json" = "$input.body" }
  depends_on          = [aws_api_gateway_integration.main]
}
