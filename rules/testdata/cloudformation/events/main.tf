locals {
  cluster = "arn:aws:ecs:us-east-1:111122223333:cluster/app"
  fn      = "arn:aws:lambda:us-east-1:111122223333:function:app"
  key     = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  lattice = "arn:aws:vpc-lattice:us-east-1:111122223333:resourceconfiguration/rcfg-0123456789abcdef0"
  queue   = "arn:aws:sqs:us-east-1:111122223333:jobs"
  role    = "arn:aws:iam::111122223333:role/app"
  secret  = "arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf"
  stream  = "arn:aws:kinesis:us-east-1:111122223333:stream/clicks"
  task    = "arn:aws:ecs:us-east-1:111122223333:task-definition/app:1"
}

resource "aws_cloudwatch_event_bus" "app" {
  name               = "app"
  description        = "Orders"
  kms_key_identifier = local.key
  tags               = { Team = "web" }
  dead_letter_config {
    arn = local.queue
  }
  log_config {
    include_detail = "FULL"
    level          = "INFO"
  }
}

resource "aws_cloudwatch_event_bus" "partner" {
  name              = "aws.partner/example.com/1"
  event_source_name = "aws.partner/example.com/1"
}

resource "aws_cloudwatch_event_bus_policy" "app" {
  event_bus_name = aws_cloudwatch_event_bus.app.name
  policy         = jsonencode({ Version = "2012-10-17", Statement = [{ Sid = "Put", Effect = "Allow", Principal = { AWS = local.role }, Action = "events:PutEvents", Resource = aws_cloudwatch_event_bus.app.arn }] })
}

resource "aws_cloudwatch_event_archive" "app" {
  name               = "app"
  description        = "All"
  event_source_arn   = aws_cloudwatch_event_bus.app.arn
  event_pattern      = jsonencode({ source = ["shop"] })
  kms_key_identifier = local.key
  retention_days     = 7
}

resource "aws_cloudwatch_event_rule" "orders" {
  name           = "orders"
  description    = "Orders"
  event_bus_name = aws_cloudwatch_event_bus.app.name
  event_pattern  = jsonencode({ source = ["shop"], detail = { note = [null, ""] } })
  role_arn       = local.role
  state          = "ENABLED"
  tags           = { Team = "web" }
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name_prefix         = "nightly-"
  schedule_expression = "rate(1 day)"
  is_enabled          = false
}

resource "aws_cloudwatch_event_rule" "hourly" {
  name                = "hourly"
  schedule_expression = "rate(1 hour)"
}

resource "aws_cloudwatch_event_target" "by_name" {
  rule = "hourly"
  arn  = local.fn
  retry_policy {
    maximum_event_age_in_seconds = 60
  }
}

resource "aws_cloudwatch_event_target" "queue" {
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.app.name
  role_arn       = local.role
  target_id      = "queue"
  arn            = local.queue
  input_path     = "$.detail"
  sqs_target {
    message_group_id = "a"
  }
  dead_letter_config {
    arn = local.queue
  }
  retry_policy {
    maximum_event_age_in_seconds = 60
    maximum_retry_attempts       = 2
  }
}

resource "aws_cloudwatch_event_target" "stream" {
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.app.name
  role_arn       = local.role
  arn            = local.stream
  kinesis_target {
    partition_key_path = "$.id"
  }
  input_transformer {
    input_paths    = { id = "$.id" }
    input_template = "<id>"
  }
}

resource "aws_cloudwatch_event_target" "http" {
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.app.name
  role_arn       = local.role
  arn            = aws_cloudwatch_event_api_destination.hook.arn
  http_target {
    header_parameters       = { Env = "prod" }
    path_parameter_values   = ["a"]
    query_string_parameters = { v = "1" }
  }
}

resource "aws_cloudwatch_event_target" "graphql" {
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.app.name
  role_arn       = local.role
  arn            = "arn:aws:appsync:us-east-1:111122223333:endpoints/graphql-api/abc"
  appsync_target {
    graphql_operation = "mutation { ping }"
  }
}

resource "aws_cloudwatch_event_target" "task" {
  rule     = aws_cloudwatch_event_rule.nightly.id
  role_arn = local.role
  arn      = local.cluster
  input    = "{}"
  ecs_target {
    task_definition_arn     = local.task
    task_count              = 2
    launch_type             = "FARGATE"
    group                   = "jobs"
    platform_version        = "1.4.0"
    propagate_tags          = "TASK_DEFINITION"
    enable_ecs_managed_tags = true
    enable_execute_command  = true
    tags                    = { Team = "web" }
    capacity_provider_strategy {
      capacity_provider = "FARGATE"
      base              = 1
      weight            = 1
    }
    network_configuration {
      subnets          = ["subnet-0123456789abcdef0"]
      security_groups  = ["sg-0123456789abcdef0"]
      assign_public_ip = true
    }
    ordered_placement_strategy {
      type  = "spread"
      field = "instanceId"
    }
    placement_constraint {
      type       = "memberOf"
      expression = "attribute:ecs.os-type == linux"
    }
  }
}

resource "aws_cloudwatch_event_target" "batch" {
  rule     = aws_cloudwatch_event_rule.nightly.id
  role_arn = local.role
  arn      = "arn:aws:batch:us-east-1:111122223333:job-queue/jobs"
  batch_target {
    job_definition = "report"
    job_name       = "report"
    array_size     = 2
    job_attempts   = 3
  }
}

resource "aws_cloudwatch_event_target" "sql" {
  rule     = aws_cloudwatch_event_rule.nightly.id
  role_arn = local.role
  arn      = "arn:aws:redshift:us-east-1:111122223333:cluster:dw"
  redshift_target {
    database            = "dw"
    db_user             = "etl"
    secrets_manager_arn = local.secret
    sql                 = "vacuum"
    statement_name      = "vacuum"
    with_event          = true
  }
}

resource "aws_cloudwatch_event_target" "command" {
  rule     = aws_cloudwatch_event_rule.nightly.id
  role_arn = local.role
  arn      = "arn:aws:ssm:us-east-1:111122223333:document/patch"
  run_command_targets {
    key    = "tag:Team"
    values = ["web"]
  }
}

resource "aws_cloudwatch_event_target" "train" {
  rule     = aws_cloudwatch_event_rule.nightly.id
  role_arn = local.role
  arn      = "arn:aws:sagemaker:us-east-1:111122223333:pipeline/train"
  sagemaker_pipeline_target {
    pipeline_parameter_list {
      name  = "epochs"
      value = "3"
    }
  }
}

resource "aws_cloudwatch_event_api_destination" "hook" {
  name                             = "hook"
  description                      = "Hook"
  connection_arn                   = aws_cloudwatch_event_connection.key.arn
  http_method                      = "POST"
  invocation_endpoint              = "https://example.com/hook"
  invocation_rate_limit_per_second = 10
}

resource "aws_cloudwatch_event_connection" "key" {
  name               = "key"
  description        = "Hook"
  authorization_type = "API_KEY"
  kms_key_identifier = local.key
  invocation_connectivity_parameters {
    resource_parameters {
      resource_configuration_arn = local.lattice
    }
  }
  auth_parameters {
    api_key {
      key   = "x-key"
      value = "example"
    }
    invocation_http_parameters {
      body {
        key             = "env"
        value           = "prod"
        is_value_secret = false
      }
      header {
        key             = "env"
        value           = "prod"
        is_value_secret = false
      }
      query_string {
        key             = "env"
        value           = "prod"
        is_value_secret = false
      }
    }
  }
}

resource "aws_cloudwatch_event_connection" "basic" {
  name               = "basic"
  authorization_type = "BASIC"
  auth_parameters {
    basic {
      username = "app"
      password = "example"
    }
  }
}

resource "aws_cloudwatch_event_connection" "oauth" {
  name               = "oauth"
  authorization_type = "OAUTH_CLIENT_CREDENTIALS"
  auth_parameters {
    connectivity_parameters {
      resource_parameters {
        resource_configuration_arn = local.lattice
      }
    }
    oauth {
      authorization_endpoint = "https://example.com/token"
      http_method            = "POST"
      client_parameters {
        client_id     = "app"
        client_secret = "example"
      }
      oauth_http_parameters {
        body {
          key             = "env"
          value           = "prod"
          is_value_secret = false
        }
        header {
          key             = "env"
          value           = "prod"
          is_value_secret = false
        }
        query_string {
          key             = "env"
          value           = "prod"
          is_value_secret = false
        }
      }
    }
  }
}

output "cloudwatch_event_rule_orders_id" { value = aws_cloudwatch_event_rule.orders.id }
output "cloudwatch_event_rule_nightly_name" { value = aws_cloudwatch_event_rule.nightly.name }
