locals {
  cluster_arn = "arn:aws:ecs:us-east-1:123456789012:cluster/batch"
  dead_arn    = "arn:aws:sqs:us-east-1:123456789012:dead"
  queue_arn   = "arn:aws:sqs:us-east-1:123456789012:jobs"
  task_arn    = "arn:aws:ecs:us-east-1:123456789012:task-definition/report:4"
}

resource "aws_scheduler_schedule" "it" {
  name                         = local.name # needed
  description                  = "Nightly report"
  group_name                   = "default"
  schedule_expression          = "cron(0 3 * * ? *)"
  schedule_expression_timezone = "Europe/Paris"
  start_date                   = "2090-01-01T00:00:00Z"
  end_date                     = "2091-01-01T00:00:00Z"
  state                        = "DISABLED"
  kms_key_arn                  = local.key_arn
  flexible_time_window {
    mode                      = "FLEXIBLE"
    maximum_window_in_minutes = 15
  }
  target {
    arn      = local.cluster_arn
    role_arn = local.role_arn
    input    = jsonencode({ full = "yes" })
    dead_letter_config {
      arn = local.dead_arn
    }
    retry_policy { # needed
      maximum_event_age_in_seconds = 90
      maximum_retry_attempts       = 12
    }
    ecs_parameters { # needed
      reference_id            = "nightly"
      task_definition_arn     = local.task_arn
      task_count              = 2 # needed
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
      placement_strategy {
        type  = "spread"
        field = "instanceId"
      }
      placement_constraints {
        type       = "memberOf"
        expression = "attribute:disk exists"
      }
    }
  }
}

# The provider sends each of these whatever the target is.
resource "aws_scheduler_schedule" "it_others" {
  name                = local.name # needed
  schedule_expression = "rate(2 hours)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    arn      = local.queue_arn
    role_arn = local.role_arn
    eventbridge_parameters {
      detail_type = "tick"
      source      = "clock"
    }
    kinesis_parameters {
      partition_key = "shard"
    }
    sqs_parameters {
      message_group_id = "orders"
    }
    sagemaker_pipeline_parameters {
      pipeline_parameter {
        name  = "epochs"
        value = "30"
      }
    }
  }
}
