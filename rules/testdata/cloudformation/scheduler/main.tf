locals {
  cluster = "arn:aws:ecs:us-east-1:111122223333:cluster/app"
  key     = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  queue   = "arn:aws:sqs:us-east-1:111122223333:jobs"
  role    = "arn:aws:iam::111122223333:role/app"
  stream  = "arn:aws:kinesis:us-east-1:111122223333:stream/clicks"
  task    = "arn:aws:ecs:us-east-1:111122223333:task-definition/app:1"
}

resource "aws_scheduler_schedule_group" "jobs" {
  name = "jobs"
  tags = { Team = "web" }
}

resource "aws_scheduler_schedule" "task" {
  name                         = "task"
  description                  = "Report"
  group_name                   = aws_scheduler_schedule_group.jobs.name
  schedule_expression          = "cron(0 3 * * ? *)"
  schedule_expression_timezone = "Europe/Paris"
  start_date                   = "2030-01-01T00:00:00Z"
  end_date                     = "2031-01-01T00:00:00Z"
  state                        = "DISABLED"
  kms_key_arn                  = local.key
  flexible_time_window {
    mode                      = "FLEXIBLE"
    maximum_window_in_minutes = 15
  }
  target {
    arn      = local.cluster
    role_arn = local.role
    input    = "{}"
    dead_letter_config {
      arn = local.queue
    }
    retry_policy {
      maximum_event_age_in_seconds = 60
      maximum_retry_attempts       = 1
    }
    ecs_parameters {
      reference_id            = "a"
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
      placement_constraints {
        type       = "memberOf"
        expression = "attribute:ecs.os-type == linux"
      }
      placement_strategy {
        type  = "spread"
        field = "instanceId"
      }
    }
  }
}

resource "aws_scheduler_schedule" "bus" {
  schedule_expression = "rate(1 hour)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    role_arn = local.role
    arn      = "arn:aws:events:us-east-1:111122223333:event-bus/default"
    eventbridge_parameters {
      detail_type = "tick"
      source      = "clock"
    }
  }
}

resource "aws_scheduler_schedule" "stream" {
  schedule_expression = "rate(1 hour)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    role_arn = local.role
    arn      = local.stream
    kinesis_parameters {
      partition_key = "a"
    }
  }
}

resource "aws_scheduler_schedule" "queue" {
  schedule_expression = "rate(1 hour)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    role_arn = local.role
    arn      = local.queue
    sqs_parameters {
      message_group_id = "a"
    }
  }
}

resource "aws_scheduler_schedule" "train" {
  schedule_expression = "rate(1 hour)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    role_arn = local.role
    arn      = "arn:aws:sagemaker:us-east-1:111122223333:pipeline/train"
    sagemaker_pipeline_parameters {
      pipeline_parameter {
        name  = "epochs"
        value = "3"
      }
    }
  }
}

output "scheduler_schedule_task_id" { value = aws_scheduler_schedule.task.id }
