locals {
  function_arn = "arn:aws:lambda:us-east-1:123456789012:function:resize"
}

resource "aws_apigatewayv2_api" "it" {
  name                         = local.name
  protocol_type                = "HTTP"
  description                  = "The shop"
  version                      = "v7"
  disable_execute_api_endpoint = true
  ip_address_type              = "dualstack"
  target                       = local.function_arn
  route_key                    = "GET /orders"
  credentials_arn              = local.role_arn
  tags                         = local.tags
  cors_configuration { # needed
    allow_credentials = true
    allow_headers     = ["date"]
    allow_methods     = ["GET"]
    allow_origins     = ["https://example.com"] # needed
    expose_headers    = ["etag"]
    max_age           = 70
  }
}

resource "aws_apigatewayv2_api" "it_socket" {
  name                         = local.name
  protocol_type                = "WEBSOCKET"
  route_selection_expression   = "$request.body.action" # needed
  api_key_selection_expression = "$context.authorizer.usageIdentifierKey"
}

resource "aws_apigatewayv2_api" "it_body" {
  name             = "shop"
  protocol_type    = "HTTP"
  description      = "The shop"
  fail_on_warnings = true
  body             = jsonencode({ openapi = "3.0.1", info = { title = "Imported", version = "v7" }, paths = {} }) # needed
}
