provider "aws" { region = "us-east-1" }

resource "aws_appsync_graphql_api" "main" {
  api_type                      = "GRAPHQL"
  authentication_type           = "AMAZON_COGNITO_USER_POOLS"
  introspection_config          = "ENABLED"
  merged_api_execution_role_arn = "arn:aws:iam::111122223333:role/app"
  name                          = "example"
  query_depth_limit             = 1
  resolver_count_limit          = 1
  schema                        = "type Query { orders: [String] }"
  tags                          = { team = "web" }
  visibility                    = "GLOBAL"
  xray_enabled                  = true
  additional_authentication_provider {
    authentication_type = "AWS_IAM"
    lambda_authorizer_config {
      authorizer_result_ttl_in_seconds = 1
      authorizer_uri                   = "arn:aws:lambda:us-east-1:111122223333:function:app"
      identity_validation_expression   = "example"
    }
    openid_connect_config {
      auth_ttl  = 1
      client_id = "example"
      iat_ttl   = 1
      issuer    = "example"
    }
    user_pool_config {
      app_id_client_regex = "example"
      user_pool_id        = "example"
    }
  }
  enhanced_metrics_config {
    data_source_level_metrics_behavior = "PER_DATA_SOURCE_METRICS"
    operation_level_metrics_config     = "ENABLED"
    resolver_level_metrics_behavior    = "PER_RESOLVER_METRICS"
  }
  lambda_authorizer_config {
    authorizer_result_ttl_in_seconds = 1
    authorizer_uri                   = "arn:aws:lambda:us-east-1:111122223333:function:app"
    identity_validation_expression   = "example"
  }
  log_config {
    cloudwatch_logs_role_arn = "arn:aws:iam::111122223333:role/app"
    exclude_verbose_content  = true
    field_log_level          = "ERROR"
  }
  openid_connect_config {
    auth_ttl  = 1
    client_id = "example"
    iat_ttl   = 1
    issuer    = "example"
  }
  user_pool_config {
    app_id_client_regex = "example"
    default_action      = "ALLOW"
    user_pool_id        = "example"
  }
}

# It must wait for the schema.
resource "aws_appsync_resolver" "main" {
  api_id = aws_appsync_graphql_api.main.id
  field  = "orders"
  type   = "Query"
}

output "url" { value = aws_appsync_graphql_api.main.uris["GRAPHQL"] }
