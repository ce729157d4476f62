resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_request_validator" "it" {
  rest_api_id                 = aws_api_gateway_rest_api.main.id
  name                        = "everything"
  validate_request_body       = true
  validate_request_parameters = true
}
