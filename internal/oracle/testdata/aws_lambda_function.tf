locals {
  dead_arn = "arn:aws:sqs:us-east-1:123456789012:dead"
  image    = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:3"
}

resource "aws_lambda_function" "it" {
  function_name                  = local.name
  role                           = aws_iam_role.main.arn
  filename                       = "code.zip"      # needed
  handler                        = "index.handler" # needed
  runtime                        = "python3.13"    # needed
  description                    = "Resizes pictures"
  architectures                  = ["arm64"]
  memory_size                    = 320
  timeout                        = 21
  reserved_concurrent_executions = 7
  kms_key_arn                    = local.key_arn
  publish                        = true
  skip_destroy                   = true
  tags                           = local.tags
  dead_letter_config {
    target_arn = local.dead_arn
  }
  environment {
    variables = { STAGE = "blue" }
  }
  ephemeral_storage { # needed
    size = 600
  }
  tracing_config {
    mode = "Active"
  }
  snap_start {
    apply_on = "PublishedVersions"
  }
  logging_config { # needed
    log_format            = "JSON"
    application_log_level = "DEBUG"
    system_log_level      = "WARN"
    log_group             = "pictures"
  }
}

# The handler and the runtime do not apply to an image.
resource "aws_lambda_function" "it_image" {
  function_name = local.name
  role          = aws_iam_role.main.arn
  package_type  = "Image"     # needed
  image_uri     = local.image # needed
  handler       = "index.handler"
  runtime       = "python3.13"
  image_config {
    command           = ["serve"]
    entry_point       = ["/resize"]
    working_directory = "/srv"
  }
  vpc_config { # needed
    subnet_ids                  = [aws_subnet.a.id]
    security_group_ids          = [aws_security_group.main.id]
    ipv6_allowed_for_dual_stack = true
  }
  file_system_config {
    arn              = "arn:aws:elasticfilesystem:us-east-1:123456789012:access-point/fsap-0123456789abcdef0"
    local_mount_path = "/mnt/pictures"
  }
}

resource "aws_lambda_function" "it_bucket" {
  function_name                  = local.name
  role                           = local.role_arn
  s3_bucket                      = "releases"   # needed
  s3_key                         = "resize.zip" # needed
  s3_object_version              = "v7"
  source_kms_key_arn             = local.key_arn
  handler                        = "index.handler" # needed
  runtime                        = "python3.13"    # needed
  layers                         = ["arn:aws:lambda:us-east-1:123456789012:layer:codecs:2"]
  code_signing_config_arn        = "arn:aws:lambda:us-east-1:123456789012:code-signing-config:csc-0123456789abcdef0"
  publish_to                     = "LATEST_PUBLISHED"
  reserved_concurrent_executions = -1 # needed
  durable_config { # needed
    execution_timeout = 610
    retention_period  = 9
  }
  tenancy_config {
    tenant_isolation_mode = "PER_TENANT"
  }
  capacity_provider_config { # needed
    lambda_managed_instances_capacity_provider_config {
      capacity_provider_arn                     = "arn:aws:lambda:us-east-1:123456789012:capacity-provider:pool"
      execution_environment_memory_gib_per_vcpu = 4
      per_execution_environment_max_concurrency = 18
    }
  }
}

# Modules write these for "no VPC" and "plain logs".
resource "aws_lambda_function" "it_empty" {
  function_name = local.name
  role          = aws_iam_role.main.arn
  package_type  = "Image"     # needed
  image_uri     = local.image # needed
  vpc_config {
    subnet_ids         = []
    security_group_ids = []
  }
  environment {
    variables = {}
  }
  logging_config {
    log_format            = "Text"
    application_log_level = "INFO"
    system_log_level      = "WARN"
  }
}
