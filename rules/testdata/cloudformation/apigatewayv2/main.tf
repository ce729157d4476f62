locals {
  cert     = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  fn       = "arn:aws:lambda:us-east-1:111122223333:function:app"
  listener = "arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/1/2"
  logs     = "arn:aws:logs:us-east-1:111122223333:log-group:app"
  role     = "arn:aws:iam::111122223333:role/app"
}

resource "aws_apigatewayv2_api" "http" {
  name                         = "http"
  protocol_type                = "HTTP"
  description                  = "Shop"
  version                      = "1"
  disable_execute_api_endpoint = true
  ip_address_type              = "ipv4"
  tags                         = { Team = "web" }
  cors_configuration {
    allow_credentials = true
    allow_headers     = ["date"]
    allow_methods     = ["GET"]
    allow_origins     = ["https://example.com"]
    expose_headers    = ["date"]
    max_age           = 60
  }
}

resource "aws_apigatewayv2_api" "quick" {
  name            = "quick"
  protocol_type   = "HTTP"
  target          = local.fn
  route_key       = "GET /"
  credentials_arn = local.role
}

resource "aws_apigatewayv2_api" "imported" {
  name             = "imported"
  protocol_type    = "HTTP"
  fail_on_warnings = true
  body             = jsonencode({ openapi = "3.0.1", info = { title = "Other", version = "1" }, paths = {} })
}

resource "aws_apigatewayv2_api" "ws" {
  name                         = "ws"
  protocol_type                = "WEBSOCKET"
  route_selection_expression   = "$request.body.action"
  api_key_selection_expression = "$request.header.x-api-key"
}

resource "aws_apigatewayv2_vpc_link" "main" {
  name               = "main"
  security_group_ids = ["sg-0123456789abcdef0"]
  subnet_ids         = ["subnet-0123456789abcdef0"]
  tags               = { Team = "web" }
}

resource "aws_apigatewayv2_integration" "alb" {
  api_id               = aws_apigatewayv2_api.http.id
  integration_type     = "HTTP_PROXY"
  integration_method   = "ANY"
  integration_uri      = local.listener
  description          = "Backend"
  connection_type      = "VPC_LINK"
  connection_id        = aws_apigatewayv2_vpc_link.main.id
  timeout_milliseconds = 5000
  tls_config {
    server_name_to_verify = "example.com"
  }
  response_parameters {
    status_code = 500
    mappings    = { "overwrite:statuscode" = "503" }
  }
}

resource "aws_apigatewayv2_integration" "queue" {
  api_id                 = aws_apigatewayv2_api.http.id
  integration_type       = "AWS_PROXY"
  integration_subtype    = "SQS-SendMessage"
  credentials_arn        = local.role
  payload_format_version = "1.0"
  request_parameters     = { QueueUrl = "$request.header.queue", MessageBody = "$request.body" }
}

resource "aws_apigatewayv2_integration" "mock" {
  api_id                        = aws_apigatewayv2_api.ws.id
  integration_type              = "MOCK"
  content_handling_strategy     = "CONVERT_TO_TEXT"
  passthrough_behavior          = "NEVER"
  request_templates             = { "200" = "{}" }
  template_selection_expression = "200"
}

resource "aws_apigatewayv2_integration_response" "mock" {
  api_id                        = aws_apigatewayv2_api.ws.id
  integration_id                = aws_apigatewayv2_integration.mock.id
  integration_response_key      = "$default"
  content_handling_strategy     = "CONVERT_TO_TEXT"
  response_templates            = { "200" = "{}" }
  template_selection_expression = "200"
}

resource "aws_apigatewayv2_authorizer" "jwt" {
  api_id           = aws_apigatewayv2_api.http.id
  name             = "jwt"
  authorizer_type  = "JWT"
  identity_sources = ["$request.header.Authorization"]
  jwt_configuration {
    audience = ["shop"]
    issuer   = "https://example.com"
  }
}

resource "aws_apigatewayv2_authorizer" "cached" {
  api_id                            = aws_apigatewayv2_api.http.id
  name                              = "cached"
  authorizer_type                   = "REQUEST"
  authorizer_uri                    = "arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${local.fn}/invocations"
  authorizer_credentials_arn        = local.role
  authorizer_payload_format_version = "2.0"
  enable_simple_responses           = true
  identity_sources                  = ["$request.header.Authorization"]
}

resource "aws_apigatewayv2_authorizer" "fresh" {
  api_id                            = aws_apigatewayv2_api.http.id
  name                              = "fresh"
  authorizer_type                   = "REQUEST"
  authorizer_uri                    = "arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${local.fn}/invocations"
  authorizer_payload_format_version = "2.0"
  authorizer_result_ttl_in_seconds  = 0
}

resource "aws_apigatewayv2_model" "order" {
  api_id       = aws_apigatewayv2_api.ws.id
  content_type = "application/json"
  name         = "Order"
  description  = "An order"
  schema       = jsonencode({ type = "object" })
}

resource "aws_apigatewayv2_route" "any" {
  api_id               = aws_apigatewayv2_api.http.id
  route_key            = "ANY /"
  target               = "integrations/${aws_apigatewayv2_integration.alb.id}"
  authorization_type   = "JWT"
  authorization_scopes = ["email"]
  authorizer_id        = aws_apigatewayv2_authorizer.jwt.id
  operation_name       = "Any"
}

resource "aws_apigatewayv2_route" "connect" {
  api_id                              = aws_apigatewayv2_api.ws.id
  route_key                           = "$connect"
  api_key_required                    = true
  model_selection_expression          = "order"
  request_models                      = { order = aws_apigatewayv2_model.order.name }
  route_response_selection_expression = "$default"
  request_parameter {
    request_parameter_key = "route.request.header.token"
    required              = true
  }
}

resource "aws_apigatewayv2_route_response" "connect" {
  api_id                     = aws_apigatewayv2_api.ws.id
  route_id                   = aws_apigatewayv2_route.connect.id
  route_response_key         = "$default"
  model_selection_expression = "order"
  response_models            = { order = aws_apigatewayv2_model.order.name }
}

resource "aws_apigatewayv2_deployment" "ws" {
  api_id      = aws_apigatewayv2_api.ws.id
  description = "First"
  triggers    = { routes = sha1(jsonencode(aws_apigatewayv2_route.connect)) }
}

resource "aws_apigatewayv2_stage" "default" {
  api_id      = aws_apigatewayv2_api.http.id
  name        = "$default"
  auto_deploy = true
  access_log_settings {
    destination_arn = local.logs
    format          = "$context.requestId"
  }
  default_route_settings {
    detailed_metrics_enabled = true
    logging_level            = "INFO"
  }
}

resource "aws_apigatewayv2_stage" "ws" {
  api_id                = aws_apigatewayv2_api.ws.id
  name                  = "prod"
  description           = "Live"
  deployment_id         = aws_apigatewayv2_deployment.ws.id
  client_certificate_id = "abc123"
  stage_variables       = { env = "prod" }
  tags                  = { Team = "web" }
  default_route_settings {
    data_trace_enabled       = true
    logging_level            = "INFO"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 10
    throttling_rate_limit    = 5
  }
  route_settings {
    route_key                = aws_apigatewayv2_route.connect.route_key
    data_trace_enabled       = true
    logging_level            = "INFO"
    detailed_metrics_enabled = true
    throttling_burst_limit   = 10
    throttling_rate_limit    = 5
  }
}

resource "aws_apigatewayv2_domain_name" "api" {
  domain_name  = "api.example.com"
  routing_mode = "API_MAPPING_ONLY"
  tags         = { Team = "web" }
  domain_name_configuration {
    certificate_arn                        = local.cert
    endpoint_type                          = "REGIONAL"
    security_policy                        = "TLS_1_2"
    ip_address_type                        = "ipv4"
    ownership_verification_certificate_arn = local.cert
  }
  mutual_tls_authentication {
    truststore_uri     = "s3://example-data/ca.pem"
    truststore_version = "1"
  }
}

resource "aws_apigatewayv2_api_mapping" "shop" {
  api_id          = aws_apigatewayv2_api.http.id
  domain_name     = aws_apigatewayv2_domain_name.api.id
  stage           = aws_apigatewayv2_stage.default.id
  api_mapping_key = "shop"
}

output "apigatewayv2_stage_default_invoke_url" { value = aws_apigatewayv2_stage.default.invoke_url }
output "apigatewayv2_stage_ws_invoke_url" { value = aws_apigatewayv2_stage.ws.invoke_url }
output "apigatewayv2_domain_name_api_domain_name_configuration_0_target_domain_name" { value = aws_apigatewayv2_domain_name.api.domain_name_configuration[0].target_domain_name }
