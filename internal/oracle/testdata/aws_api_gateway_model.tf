resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_model" "it" {
  rest_api_id  = aws_api_gateway_rest_api.main.id
  name         = "Order"
  content_type = "application/json"
  description  = "One order"
  schema       = jsonencode({ type = "object" })
}
