locals {
  logs_arn = "arn:aws:logs:us-east-1:123456789012:log-group:audit"
}

resource "aws_apigatewayv2_api" "http" {
  name          = "${local.name}-http"
  protocol_type = "HTTP"
}

resource "aws_apigatewayv2_api" "socket" {
  name                       = "${local.name}-socket"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_stage" "it" {
  api_id      = aws_apigatewayv2_api.http.id
  name        = "$default"
  auto_deploy = true
  access_log_settings {
    destination_arn = local.logs_arn
    format          = "$context.requestId"
  }
  default_route_settings { # needed
    data_trace_enabled       = true
    logging_level            = "INFO"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 40
    throttling_rate_limit    = 25
  }
  route_settings { # needed
    route_key                = "$default"
    data_trace_enabled       = true
    logging_level            = "ERROR"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 30
    throttling_rate_limit    = 15
  }
}

resource "aws_apigatewayv2_stage" "it_socket" {
  api_id                = aws_apigatewayv2_api.socket.id
  name                  = "live"
  description           = "What customers get"
  deployment_id         = "first1"
  client_certificate_id = "cert12"
  stage_variables       = { colour = "blue" }
  tags                  = local.tags
  default_route_settings { # needed
    data_trace_enabled       = true
    logging_level            = "INFO"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 40
    throttling_rate_limit    = 25
  }
  route_settings { # needed
    route_key                = "$default"
    data_trace_enabled       = true
    logging_level            = "ERROR"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 30
    throttling_rate_limit    = 15
  }
}

resource "aws_apigatewayv2_stage" "it_plain" {
  api_id = aws_apigatewayv2_api.http.id
  name   = "live"
}
