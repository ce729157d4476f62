locals {
  logs_arn = "arn:aws:logs:us-east-1:123456789012:log-group:audit"
}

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

resource "aws_api_gateway_deployment" "main" {
  rest_api_id = aws_api_gateway_rest_api.main.id
  depends_on  = [aws_api_gateway_integration.main]
}

resource "aws_api_gateway_stage" "it" {
  rest_api_id           = aws_api_gateway_rest_api.main.id
  stage_name            = "live"
  deployment_id         = aws_api_gateway_deployment.main.id
  description           = "What customers get"
  client_certificate_id = "cert12"
  documentation_version = "v7"
  variables             = { colour = "blue" }
  xray_tracing_enabled  = true
  tags                  = local.tags
  access_log_settings {
    destination_arn = local.logs_arn
    format          = "$context.requestId"
  }
  canary_settings { # needed
    deployment_id            = aws_api_gateway_deployment.main.id
    percent_traffic          = 15
    stage_variable_overrides = { shade = "green" }
    use_stage_cache          = true
  }
}

resource "aws_api_gateway_stage" "it_cache" {
  rest_api_id           = aws_api_gateway_rest_api.main.id
  stage_name            = "live"
  deployment_id         = aws_api_gateway_deployment.main.id
  cache_cluster_enabled = true # needed
  cache_cluster_size    = "0.5"
}
