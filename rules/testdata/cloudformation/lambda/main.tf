locals {
  key    = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  mq     = "arn:aws:mq:us-east-1:111122223333:broker:app:b-1"
  msk    = "arn:aws:kafka:us-east-1:111122223333:cluster/app/1"
  queue  = "arn:aws:sqs:us-east-1:111122223333:jobs"
  role   = "arn:aws:iam::111122223333:role/app"
  secret = "arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf"
  stream = "arn:aws:kinesis:us-east-1:111122223333:stream/clicks"
  topic  = "arn:aws:sns:us-east-1:111122223333:ops"
}

resource "aws_lambda_function" "api" {
  function_name                  = "api"
  role                           = local.role
  runtime                        = "python3.13"
  handler                        = "app.main"
  description                    = "Orders"
  s3_bucket                      = "example-code"
  s3_key                         = "api.zip"
  s3_object_version              = "3"
  source_kms_key_arn             = local.key
  source_code_hash               = "abc="
  architectures                  = ["arm64"]
  layers                         = [aws_lambda_layer_version.deps.arn]
  memory_size                    = 512
  timeout                        = 20
  publish                        = true
  kms_key_arn                    = local.key
  code_signing_config_arn        = aws_lambda_code_signing_config.main.arn
  reserved_concurrent_executions = 5
  tags                           = { Team = "web" }
  dead_letter_config {
    target_arn = local.queue
  }
  environment {
    variables = { STAGE = "prod", EMPTY = "" }
  }
  ephemeral_storage {
    size = 1024
  }
  file_system_config {
    arn              = "arn:aws:elasticfilesystem:us-east-1:111122223333:access-point/fsap-0123456789abcdef0"
    local_mount_path = "/mnt/data"
  }
  logging_config {
    log_format            = "JSON"
    application_log_level = "INFO"
    system_log_level      = "WARN"
    log_group             = "api"
  }
  tracing_config {
    mode = "Active"
  }
  vpc_config {
    subnet_ids                  = ["subnet-0123456789abcdef0"]
    security_group_ids          = ["sg-0123456789abcdef0"]
    ipv6_allowed_for_dual_stack = true
  }
}

resource "aws_lambda_function" "local" {
  function_name = "local"
  role          = local.role
  runtime       = "python3.13"
  handler       = "app.main"
  filename      = "${path.module}/app.zip"
}

resource "aws_lambda_function" "snap" {
  function_name                  = "snap"
  role                           = local.role
  runtime                        = "python3.13"
  handler                        = "app.main"
  s3_bucket                      = "example-code"
  s3_key                         = "snap.zip"
  publish                        = true
  skip_destroy                   = true
  reserved_concurrent_executions = -1
  snap_start {
    apply_on = "PublishedVersions"
  }
  durable_config {
    execution_timeout = 600
    retention_period  = 7
  }
  tenancy_config {
    tenant_isolation_mode = "PER_TENANT"
  }
}

resource "aws_lambda_function" "image" {
  function_name = "image"
  role          = local.role
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.us-east-1.amazonaws.com/app:1"
  publish_to    = "LATEST_PUBLISHED"
  image_config {
    command           = ["run"]
    entry_point       = ["/app"]
    working_directory = "/srv"
  }
  capacity_provider_config {
    lambda_managed_instances_capacity_provider_config {
      capacity_provider_arn                     = aws_lambda_capacity_provider.main.arn
      execution_environment_memory_gib_per_vcpu = 4
      per_execution_environment_max_concurrency = 8
    }
  }
}

resource "aws_lambda_capacity_provider" "main" {
  name                             = "main"
  kms_key_arn                      = local.key
  tags                             = { Team = "web" }
  capacity_provider_scaling_config = [{ max_vcpu_count = 32, scaling_mode = "Manual", scaling_policies = [{ predefined_metric_type = "LambdaCapacityProviderAverageCPUUtilization", target_value = 50 }] }]
  instance_requirements            = [{ architectures = ["x86_64"], allowed_instance_types = ["m7i.large"], excluded_instance_types = ["m5.large"] }]
  permissions_config {
    capacity_provider_operator_role_arn = local.role
  }
  vpc_config {
    subnet_ids         = ["subnet-0123456789abcdef0"]
    security_group_ids = ["sg-0123456789abcdef0"]
  }
}

resource "aws_lambda_code_signing_config" "main" {
  description = "Releases"
  tags        = { Team = "web" }
  allowed_publishers {
    signing_profile_version_arns = ["arn:aws:signer:us-east-1:111122223333:/signing-profiles/release/abcdef1234"]
  }
  policies {
    untrusted_artifact_on_deployment = "Enforce"
  }
}

resource "aws_lambda_layer_version" "deps" {
  layer_name               = "deps"
  description              = "Libraries"
  license_info             = "MIT"
  compatible_architectures = ["arm64"]
  compatible_runtimes      = ["python3.13"]
  s3_bucket                = "example-code"
  s3_key                   = "deps.zip"
  s3_object_version        = "1"
}

resource "aws_lambda_layer_version" "local" {
  layer_name   = "local"
  filename     = "app.zip"
  skip_destroy = true
}

resource "aws_lambda_layer_version_permission" "org" {
  layer_name      = aws_lambda_layer_version.deps.layer_arn
  version_number  = aws_lambda_layer_version.deps.version
  statement_id    = "org"
  action          = "lambda:GetLayerVersion"
  principal       = "*"
  organization_id = "o-abcdef1234"
}

resource "aws_lambda_alias" "live" {
  name             = "live"
  description      = "Live"
  function_name    = aws_lambda_function.api.function_name
  function_version = aws_lambda_function.api.version
  routing_config {
    additional_version_weights = { "2" = 0.1 }
  }
}

resource "aws_lambda_provisioned_concurrency_config" "live" {
  function_name                     = aws_lambda_alias.live.function_name
  qualifier                         = aws_lambda_alias.live.name
  provisioned_concurrent_executions = 2
}

resource "aws_lambda_function_recursion_config" "api" {
  function_name  = aws_lambda_function.api.function_name
  recursive_loop = "Allow"
}

resource "aws_lambda_permission" "sns" {
  function_name      = aws_lambda_function.api.function_name
  qualifier          = aws_lambda_alias.live.name
  statement_id       = "sns"
  action             = "lambda:InvokeFunction"
  principal          = "sns.amazonaws.com"
  source_arn         = local.topic
  source_account     = "111122223333"
  event_source_token = "token"
}

resource "aws_lambda_permission" "url" {
  function_name          = aws_lambda_function.api.function_name
  action                 = "lambda:InvokeFunctionUrl"
  principal              = "*"
  principal_org_id       = "o-abcdef1234"
  function_url_auth_type = "AWS_IAM"
}

resource "aws_lambda_permission" "via_url" {
  function_name            = aws_lambda_function.api.function_name
  action                   = "lambda:InvokeFunction"
  principal                = "111122223333"
  invoked_via_function_url = true
}

resource "aws_lambda_function_url" "public" {
  function_name      = aws_lambda_function.api.function_name
  qualifier          = aws_lambda_alias.live.name
  authorization_type = "NONE"
  invoke_mode        = "RESPONSE_STREAM"
  cors {
    allow_credentials = true
    allow_headers     = ["date"]
    allow_methods     = ["GET"]
    allow_origins     = ["https://example.com"]
    expose_headers    = ["date"]
    max_age           = 60
  }
}

resource "aws_lambda_function_url" "private" {
  function_name      = aws_lambda_function.api.function_name
  authorization_type = "AWS_IAM"
}

resource "aws_lambda_function_event_invoke_config" "api" {
  function_name                = aws_lambda_function.api.function_name
  maximum_event_age_in_seconds = 60
  maximum_retry_attempts       = 0
  destination_config {
    on_failure {
      destination = local.queue
    }
    on_success {
      destination = local.topic
    }
  }
}

resource "aws_lambda_event_source_mapping" "stream" {
  function_name                      = aws_lambda_function.api.function_name
  event_source_arn                   = local.stream
  enabled                            = false
  batch_size                         = 50
  bisect_batch_on_function_error     = true
  function_response_types            = ["ReportBatchItemFailures"]
  kms_key_arn                        = local.key
  maximum_batching_window_in_seconds = 5
  maximum_record_age_in_seconds      = 600
  maximum_retry_attempts             = 0
  parallelization_factor             = 2
  starting_position                  = "LATEST"
  tumbling_window_in_seconds         = 30
  tags                               = { Team = "web" }
  destination_config {
    on_failure {
      destination_arn = local.queue
    }
  }
  filter_criteria {
    filter {
      pattern = jsonencode({ data = { kind = ["click"] } })
    }
  }
  metrics_config {
    metrics = ["EventCount"]
  }
}

resource "aws_lambda_event_source_mapping" "queue" {
  function_name    = aws_lambda_function.api.function_name
  event_source_arn = local.queue
  scaling_config {
    maximum_concurrency = 5
  }
}

resource "aws_lambda_event_source_mapping" "mq" {
  function_name    = aws_lambda_function.api.function_name
  event_source_arn = local.mq
  queues           = ["jobs"]
  source_access_configuration {
    type = "BASIC_AUTH"
    uri  = local.secret
  }
}

resource "aws_lambda_event_source_mapping" "docdb" {
  function_name     = aws_lambda_function.api.function_name
  event_source_arn  = "arn:aws:rds:us-east-1:111122223333:cluster:docs"
  starting_position = "LATEST"
  document_db_event_source_config {
    database_name   = "app"
    collection_name = "orders"
    full_document   = "UpdateLookup"
  }
}

resource "aws_lambda_event_source_mapping" "msk" {
  function_name     = aws_lambda_function.api.function_name
  event_source_arn  = local.msk
  topics            = ["orders"]
  starting_position = "LATEST"
  provisioned_poller_config {
    minimum_pollers   = 1
    maximum_pollers   = 4
    poller_group_name = "app"
  }
  amazon_managed_kafka_event_source_config {
    consumer_group_id = "app"
    schema_registry_config {
      event_record_format = "JSON"
      schema_registry_uri = "https://registry.example.com"
      access_config {
        type = "BASIC_AUTH"
        uri  = local.secret
      }
      schema_validation_config {
        attribute = "VALUE"
      }
    }
  }
}

resource "aws_lambda_event_source_mapping" "kafka" {
  function_name     = aws_lambda_function.api.function_name
  topics            = ["orders"]
  starting_position = "LATEST"
  self_managed_event_source {
    endpoints = { KAFKA_BOOTSTRAP_SERVERS = "a.example.com:9092,b.example.com:9092" }
  }
  self_managed_kafka_event_source_config {
    consumer_group_id = "app"
    schema_registry_config {
      event_record_format = "JSON"
      schema_registry_uri = "https://registry.example.com"
      access_config {
        type = "BASIC_AUTH"
        uri  = local.secret
      }
      schema_validation_config {
        attribute = "VALUE"
      }
    }
  }
}

output "lambda_function_api_qualified_invoke_arn" { value = aws_lambda_function.api.qualified_invoke_arn }
output "lambda_function_local_qualified_arn" { value = aws_lambda_function.local.qualified_arn }
output "lambda_function_local_version" { value = aws_lambda_function.local.version }
output "lambda_alias_live_invoke_arn" { value = aws_lambda_alias.live.invoke_arn }
output "lambda_function_url_public_url_id" { value = aws_lambda_function_url.public.url_id }
output "lambda_layer_version_deps_layer_arn" { value = aws_lambda_layer_version.deps.layer_arn }
