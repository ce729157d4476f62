resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_method" "it" {
  rest_api_id          = aws_api_gateway_rest_api.main.id
  resource_id          = aws_api_gateway_rest_api.main.root_resource_id
  http_method          = "POST"
  authorization        = "COGNITO_USER_POOLS"
  authorizer_id        = "pool12"
  authorization_scopes = ["email"]
  api_key_required     = true
  operation_name       = "PlaceOrder"
  request_models       = { "application/json" = "Order" }
  request_parameters   = { "method.request.path.id" = true, "method.request.header.Trace" = false }
  request_validator_id = "check1"
}
