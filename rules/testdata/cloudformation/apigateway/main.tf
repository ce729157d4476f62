locals {
  cert = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  fn   = "arn:aws:lambda:us-east-1:111122223333:function:app"
  logs = "arn:aws:logs:us-east-1:111122223333:log-group:app"
  role = "arn:aws:iam::111122223333:role/app"
}

resource "aws_api_gateway_rest_api" "shop" {
  name                         = "shop"
  description                  = "Shop"
  api_key_source               = "HEADER"
  binary_media_types           = ["image/png"]
  disable_execute_api_endpoint = true
  minimum_compression_size     = 1024
  tags                         = { Team = "web" }
  endpoint_configuration {
    types           = ["REGIONAL"]
    ip_address_type = "ipv4"
  }
}

resource "aws_api_gateway_rest_api_policy" "shop" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = "*", Action = "execute-api:Invoke", Resource = "execute-api:/*" }] })
}

resource "aws_api_gateway_rest_api" "json" {
  name              = "json"
  fail_on_warnings  = true
  parameters        = { basepath = "ignore" }
  put_rest_api_mode = "merge"
  body              = jsonencode({ openapi = "3.0.1", info = { title = aws_api_gateway_vpc_link.nlb.id }, paths = {} })
  policy            = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = "*", Action = "execute-api:Invoke", Resource = "*" }] })
  endpoint_configuration {
    types            = ["PRIVATE"]
    vpc_endpoint_ids = ["vpce-0123456789abcdef0"]
  }
}

resource "aws_api_gateway_rest_api" "yaml" {
  name = "yaml"
  body = "openapi: 3.0.1\npaths: {}\n"
}

resource "aws_api_gateway_resource" "orders" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  parent_id   = aws_api_gateway_rest_api.shop.root_resource_id
  path_part   = "orders"
}

resource "aws_api_gateway_resource" "order" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  parent_id   = aws_api_gateway_resource.orders.id
  path_part   = "{id}"
}

resource "aws_api_gateway_model" "order" {
  rest_api_id  = aws_api_gateway_rest_api.shop.id
  content_type = "application/json"
  name         = "Order"
  description  = "An order"
  schema       = jsonencode({ type = "object" })
}

resource "aws_api_gateway_request_validator" "all" {
  rest_api_id                 = aws_api_gateway_rest_api.shop.id
  name                        = "all"
  validate_request_body       = true
  validate_request_parameters = true
}

resource "aws_api_gateway_authorizer" "token" {
  rest_api_id                      = aws_api_gateway_rest_api.shop.id
  name                             = "token"
  authorizer_uri                   = "arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${local.fn}/invocations"
  authorizer_credentials           = local.role
  authorizer_result_ttl_in_seconds = 0
  identity_validation_expression   = "^Bearer"
}

resource "aws_api_gateway_authorizer" "pool" {
  rest_api_id     = aws_api_gateway_rest_api.shop.id
  name            = "pool"
  type            = "COGNITO_USER_POOLS"
  identity_source = "method.request.header.Token"
  provider_arns   = ["arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc"]
}

resource "aws_api_gateway_vpc_link" "nlb" {
  name        = "nlb"
  description = "Backend"
  target_arns = ["arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/app/1"]
  tags        = { Team = "web" }
}

resource "aws_api_gateway_method" "get" {
  rest_api_id          = aws_api_gateway_rest_api.shop.id
  resource_id          = aws_api_gateway_resource.order.id
  http_method          = "GET"
  authorization        = "COGNITO_USER_POOLS"
  authorizer_id        = aws_api_gateway_authorizer.pool.id
  authorization_scopes = ["email"]
  api_key_required     = true
  operation_name       = "GetOrder"
  request_models       = { "application/json" = aws_api_gateway_model.order.name }
  request_parameters   = { "method.request.path.id" = true }
  request_validator_id = aws_api_gateway_request_validator.all.id
}

resource "aws_api_gateway_integration" "get" {
  rest_api_id             = aws_api_gateway_rest_api.shop.id
  resource_id             = aws_api_gateway_resource.order.id
  http_method             = aws_api_gateway_method.get.http_method
  type                    = "HTTP"
  uri                     = "https://example.com/{id}"
  integration_http_method = "GET"
  credentials             = local.role
  connection_type         = "VPC_LINK"
  connection_id           = aws_api_gateway_vpc_link.nlb.id
  content_handling        = "CONVERT_TO_TEXT"
  cache_key_parameters    = ["method.request.path.id"]
  cache_namespace         = "orders"
  passthrough_behavior    = "NEVER"
  request_parameters      = { "integration.request.path.id" = "method.request.path.id" }
  request_templates       = { "application/json" = "{}" }
  integration_target      = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/1"
  response_transfer_mode  = "BUFFERED"
  timeout_milliseconds    = 5000
  tls_config {
    insecure_skip_verification = false
  }
}

resource "aws_api_gateway_method_response" "ok" {
  rest_api_id         = aws_api_gateway_rest_api.shop.id
  resource_id         = aws_api_gateway_resource.order.id
  http_method         = aws_api_gateway_method.get.http_method
  status_code         = "200"
  response_models     = { "application/json" = "Empty" }
  response_parameters = { "method.response.header.Vary" = false }
}

resource "aws_api_gateway_method_response" "missing" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  resource_id = aws_api_gateway_resource.order.id
  http_method = aws_api_gateway_method.get.http_method
  status_code = "404"
}

resource "aws_api_gateway_integration_response" "ok" {
  rest_api_id         = aws_api_gateway_rest_api.shop.id
  resource_id         = aws_api_gateway_resource.order.id
  http_method         = aws_api_gateway_method.get.http_method
  status_code         = aws_api_gateway_method_response.ok.status_code
  content_handling    = "CONVERT_TO_TEXT"
  response_parameters = { "method.response.header.Vary" = "'Origin'" }
  response_templates  = { "application/json" = "" }
  depends_on          = [aws_api_gateway_integration.get]
}

resource "aws_api_gateway_integration_response" "missing" {
  rest_api_id       = aws_api_gateway_rest_api.shop.id
  resource_id       = aws_api_gateway_resource.order.id
  http_method       = aws_api_gateway_method.get.http_method
  status_code       = "404"
  selection_pattern = "404"
}

resource "aws_api_gateway_method" "list" {
  rest_api_id   = aws_api_gateway_rest_api.shop.id
  resource_id   = aws_api_gateway_resource.orders.id
  http_method   = "GET"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "list" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  resource_id = aws_api_gateway_resource.orders.id
  http_method = aws_api_gateway_method.get.http_method
  type        = "MOCK"
}

resource "aws_api_gateway_gateway_response" "denied" {
  rest_api_id         = aws_api_gateway_rest_api.shop.id
  response_type       = "UNAUTHORIZED"
  status_code         = "401"
  response_parameters = { "gatewayresponse.header.Vary" = "'Origin'" }
  response_templates  = { "application/json" = "{}" }
}

resource "aws_api_gateway_deployment" "shop" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  description = "Shop"
  triggers    = { api = sha1(jsonencode([aws_api_gateway_integration.get, aws_api_gateway_integration.list.id])) }
}

resource "aws_api_gateway_deployment" "v5" {
  rest_api_id       = aws_api_gateway_rest_api.json.id
  stage_name        = "dev"
  stage_description = "Development"
  variables         = { env = "dev" }
}

resource "aws_api_gateway_stage" "prod" {
  rest_api_id           = aws_api_gateway_rest_api.shop.id
  stage_name            = "prod"
  deployment_id         = aws_api_gateway_deployment.shop.id
  description           = "Live"
  cache_cluster_enabled = true
  cache_cluster_size    = "0.5"
  client_certificate_id = "abc123"
  documentation_version = "1"
  variables             = { env = "prod" }
  xray_tracing_enabled  = true
  tags                  = { Team = "web" }
  access_log_settings {
    destination_arn = local.logs
    format          = "$context.requestId"
  }
  canary_settings {
    deployment_id            = aws_api_gateway_deployment.shop.id
    percent_traffic          = 5
    stage_variable_overrides = { env = "canary" }
    use_stage_cache          = true
  }
}

resource "aws_api_gateway_method_settings" "all" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  stage_name  = aws_api_gateway_stage.prod.stage_name
  method_path = "*/*"
  settings {
    logging_level          = "INFO"
    metrics_enabled        = true
    data_trace_enabled     = false
    throttling_burst_limit = 10
    throttling_rate_limit  = -1
  }
}

resource "aws_api_gateway_method_settings" "get" {
  rest_api_id = aws_api_gateway_rest_api.shop.id
  stage_name  = aws_api_gateway_stage.prod.stage_name
  method_path = "orders/{id}/GET"
  settings {
    caching_enabled                         = true
    cache_ttl_in_seconds                    = 60
    cache_data_encrypted                    = true
    require_authorization_for_cache_control = true
  }
}

resource "aws_api_gateway_method_settings" "v5" {
  rest_api_id = aws_api_gateway_rest_api.json.id
  stage_name  = aws_api_gateway_deployment.v5.stage_name
  method_path = "*/*"
  settings {
    metrics_enabled = true
  }
}

resource "aws_api_gateway_account" "main" {
  cloudwatch_role_arn = local.role
}

resource "aws_api_gateway_domain_name" "edge" {
  domain_name     = "edge.example.com"
  certificate_arn = local.cert
}

resource "aws_api_gateway_domain_name" "api" {
  domain_name                            = "api.example.com"
  regional_certificate_arn               = local.cert
  ownership_verification_certificate_arn = local.cert
  security_policy                        = "SecurityPolicy_TLS13_1_3_2025_09"
  routing_mode                           = "BASE_PATH_MAPPING_ONLY"
  endpoint_access_mode                   = "BASIC"
  tags                                   = { Team = "web" }
  endpoint_configuration {
    types           = ["REGIONAL"]
    ip_address_type = "ipv4"
  }
  mutual_tls_authentication {
    truststore_uri     = "s3://example-data/ca.pem"
    truststore_version = "1"
  }
}

resource "aws_api_gateway_base_path_mapping" "shop" {
  api_id      = aws_api_gateway_rest_api.shop.id
  domain_name = aws_api_gateway_domain_name.api.domain_name
  base_path   = "shop"
  stage_name  = aws_api_gateway_stage.prod.stage_name
}

resource "aws_api_gateway_api_key" "plain" {
  name = "plain"
}

resource "aws_api_gateway_api_key" "partner" {
  name        = "partner"
  description = "Partner"
  enabled     = false
  customer_id = "c1"
  value       = "example-example-example"
  tags        = { Team = "web" }
}

resource "aws_api_gateway_usage_plan" "basic" {
  name        = "basic"
  description = "Basic"
  tags        = { Team = "web" }
  api_stages {
    api_id = aws_api_gateway_rest_api.shop.id
    stage  = aws_api_gateway_stage.prod.stage_name
    throttle {
      path        = "/orders/GET"
      burst_limit = 2
      rate_limit  = 1
    }
  }
  quota_settings {
    limit  = 100
    offset = 1
    period = "WEEK"
  }
  throttle_settings {
    burst_limit = 5
    rate_limit  = 2
  }
}

resource "aws_api_gateway_usage_plan_key" "plain" {
  key_id        = aws_api_gateway_api_key.plain.id
  key_type      = "API_KEY"
  usage_plan_id = aws_api_gateway_usage_plan.basic.id
}

output "api_gateway_stage_prod_invoke_url" { value = aws_api_gateway_stage.prod.invoke_url }
output "api_gateway_deployment_v5_invoke_url" { value = aws_api_gateway_deployment.v5.invoke_url }
output "api_gateway_resource_order_path" { value = aws_api_gateway_resource.order.path }
output "api_gateway_rest_api_shop_execution_arn" { value = aws_api_gateway_rest_api.shop.execution_arn }
