locals {
  cluster_arn  = "arn:aws:ecs:us-east-1:123456789012:cluster/batch"
  dead_arn     = "arn:aws:sqs:us-east-1:123456789012:dead"
  function_arn = "arn:aws:lambda:us-east-1:123456789012:function:resize"
  queue_arn    = "arn:aws:sqs:us-east-1:123456789012:jobs"
  secret_arn   = "arn:aws:secretsmanager:us-east-1:123456789012:secret:login-AbCdEf"
  stream_arn   = "arn:aws:kinesis:us-east-1:123456789012:stream/clicks"
  task_arn     = "arn:aws:ecs:us-east-1:123456789012:task-definition/report:4"
}

resource "aws_cloudwatch_event_rule" "main" {
  name                = "${local.name}-main"
  schedule_expression = "rate(2 hours)"
}

resource "aws_cloudwatch_event_target" "it" {
  rule       = aws_cloudwatch_event_rule.main.name
  target_id  = "first" # needed
  arn        = local.queue_arn
  role_arn   = local.role_arn
  input_path = "$.detail"
  sqs_target {
    message_group_id = "orders"
  }
  dead_letter_config {
    arn = local.dead_arn
  }
  retry_policy { # needed
    maximum_event_age_in_seconds = 90
    maximum_retry_attempts       = 12
  }
}

resource "aws_cloudwatch_event_target" "it_stream" {
  rule      = aws_cloudwatch_event_rule.main.name
  target_id = "first" # needed
  arn       = local.stream_arn
  retry_policy {
    maximum_event_age_in_seconds = 90
  }
  kinesis_target {
    partition_key_path = "$.id"
  }
  input_transformer {
    input_paths    = { order = "$.detail.order" }
    input_template = "<order>"
  }
}

resource "aws_cloudwatch_event_target" "it_task" {
  rule      = aws_cloudwatch_event_rule.main.name
  target_id = "first" # needed
  arn       = local.cluster_arn
  role_arn  = local.role_arn
  input     = jsonencode({ full = "yes" })
  ecs_target { # needed
    task_definition_arn     = local.task_arn
    task_count              = 2
    launch_type             = "FARGATE"
    group                   = "reports"
    platform_version        = "1.4.0"
    propagate_tags          = "TASK_DEFINITION"
    enable_ecs_managed_tags = true
    enable_execute_command  = true
    tags                    = local.tags
    capacity_provider_strategy { # needed
      capacity_provider = "FARGATE_SPOT"
      base              = 13
      weight            = 14
    }
    network_configuration { # needed
      subnets          = ["subnet-0a1b2c3d"]
      security_groups  = ["sg-0a1b2c3d"]
      assign_public_ip = true
    }
    ordered_placement_strategy {
      type  = "spread"
      field = "instanceId"
    }
    placement_constraint {
      type       = "memberOf"
      expression = "attribute:disk exists"
    }
  }
}

resource "aws_cloudwatch_event_target" "it_batch" {
  rule      = aws_cloudwatch_event_rule.main.name
  target_id = "first" # needed
  arn       = "arn:aws:batch:us-east-1:123456789012:job-queue/jobs"
  batch_target { # needed
    job_definition = "report"
    job_name       = "nightly"
    array_size     = 20
    job_attempts   = 3
  }
}

resource "aws_cloudwatch_event_target" "it_sql" {
  rule      = aws_cloudwatch_event_rule.main.name
  target_id = "first" # needed
  arn       = "arn:aws:redshift:us-east-1:123456789012:cluster:sales"
  redshift_target { # needed
    database            = "sales"
    db_user             = "loader"
    secrets_manager_arn = local.secret_arn
    sql                 = "vacuum"
    statement_name      = "tidy"
    with_event          = true
  }
}

# The provider sends each of these whatever the target is.
resource "aws_cloudwatch_event_target" "it_others" {
  rule      = aws_cloudwatch_event_rule.main.name
  target_id = "first" # needed
  arn       = local.function_arn
  http_target {
    header_parameters       = { Stage = "blue" }
    path_parameter_values   = ["orders"]
    query_string_parameters = { page = "last" }
  }
  appsync_target {
    graphql_operation = "mutation { ping }"
  }
  run_command_targets {
    key    = "tag:Team"
    values = ["web"]
  }
  sagemaker_pipeline_target {
    pipeline_parameter_list {
      name  = "epochs"
      value = "30"
    }
  }
}
