resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_method" "main" {
  rest_api_id   = aws_api_gateway_rest_api.main.id
  resource_id   = aws_api_gateway_rest_api.main.root_resource_id
  http_method   = "GET"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "it" {
  rest_api_id             = aws_api_gateway_rest_api.main.id
  resource_id             = aws_api_gateway_rest_api.main.root_resource_id
  http_method             = aws_api_gateway_method.main.http_method
  type                    = "HTTP"
  uri                     = "https://example.com/{id}" # needed
  integration_http_method = "POST"                     # needed
  credentials             = local.role_arn
  connection_type         = "VPC_LINK"
  connection_id           = "link12"
  content_handling        = "CONVERT_TO_TEXT"
  cache_key_parameters    = ["method.request.path.id"]
  cache_namespace         = "orders"
  passthrough_behavior    = "NEVER"
  request_parameters      = { "integration.request.path.id" = "method.request.path.order" }
  request_templates       = { "application/json" = "$input.body" }
  integration_target      = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/1"
  response_transfer_mode  = "STREAM"
  timeout_milliseconds    = 5000
}

resource "aws_api_gateway_integration" "it_mock" {
  rest_api_id = aws_api_gateway_rest_api.main.id
  resource_id = aws_api_gateway_rest_api.main.root_resource_id
  http_method = aws_api_gateway_method.main.http_method
  type        = "MOCK"
}
