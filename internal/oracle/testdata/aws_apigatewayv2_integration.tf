resource "aws_apigatewayv2_api" "http" {
  name          = "${local.name}-http"
  protocol_type = "HTTP"
}

resource "aws_apigatewayv2_api" "socket" {
  name                       = "${local.name}-socket"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_integration" "it" {
  api_id               = aws_apigatewayv2_api.http.id
  integration_type     = "HTTP_PROXY"
  integration_method   = "ANY"                                                                      # needed
  integration_uri      = "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/web/1/2" # needed
  description          = "The back end"
  connection_type      = "VPC_LINK"
  connection_id        = "link12"
  timeout_milliseconds = 5000
  tls_config {
    server_name_to_verify = "example.com"
  }
  response_parameters {
    status_code = 500
    mappings    = { "overwrite:statuscode" = "503" }
  }
}

resource "aws_apigatewayv2_integration" "it_queue" {
  api_id                 = aws_apigatewayv2_api.http.id
  integration_type       = "AWS_PROXY"
  integration_subtype    = "SQS-SendMessage" # needed
  credentials_arn        = local.role_arn
  payload_format_version = "2.0"
  request_parameters     = { QueueUrl = "$request.header.queue" }
}

resource "aws_apigatewayv2_integration" "it_socket" {
  api_id                        = aws_apigatewayv2_api.socket.id
  integration_type              = "MOCK"
  content_handling_strategy     = "CONVERT_TO_TEXT"
  passthrough_behavior          = "NEVER"
  request_templates             = { plain = "$input.body" }
  template_selection_expression = "plain"
}
