locals {
  broker_arn   = "arn:aws:mq:us-east-1:123456789012:broker:jobs:b-1"
  cluster_arn  = "arn:aws:ecs:us-east-1:123456789012:cluster/batch"
  dead_arn     = "arn:aws:sqs:us-east-1:123456789012:dead"
  firehose_arn = "arn:aws:firehose:us-east-1:123456789012:deliverystream/archive"
  function_arn = "arn:aws:lambda:us-east-1:123456789012:function:resize"
  kafka_arn    = "arn:aws:kafka:us-east-1:123456789012:cluster/orders/1"
  logs_arn     = "arn:aws:logs:us-east-1:123456789012:log-group:audit"
  queue_arn    = "arn:aws:sqs:us-east-1:123456789012:jobs"
  secret_arn   = "arn:aws:secretsmanager:us-east-1:123456789012:secret:login-AbCdEf"
  stream_arn   = "arn:aws:kinesis:us-east-1:123456789012:stream/clicks"
  task_arn     = "arn:aws:ecs:us-east-1:123456789012:task-definition/report:4"
}

resource "aws_pipes_pipe" "it" {
  name               = local.name # needed
  role_arn           = local.role_arn
  description        = "Runs the jobs"
  desired_state      = "STOPPED"
  source             = local.queue_arn
  target             = local.function_arn
  enrichment         = "${local.function_arn}-more"
  kms_key_identifier = local.key_arn
  tags               = local.tags
  enrichment_parameters {
    input_template = "<$.body>"
    http_parameters {
      header_parameters       = { Stage = "blue" }
      path_parameter_values   = ["orders"]
      query_string_parameters = { page = "last" }
    }
  }
  log_configuration {
    level                  = "INFO"
    include_execution_data = ["ALL"]
    cloudwatch_logs_log_destination {
      log_group_arn = local.logs_arn
    }
    firehose_log_destination {
      delivery_stream_arn = local.firehose_arn
    }
    s3_log_destination {
      bucket_name   = "lake"
      bucket_owner  = "210987654321"
      output_format = "json"
      prefix        = "pipes"
    }
  }
  source_parameters {
    filter_criteria {
      filter {
        pattern = jsonencode({ body = ["urgent"] })
      }
    }
    sqs_queue_parameters {
      batch_size                         = 15
      maximum_batching_window_in_seconds = 12
    }
  }
  target_parameters {
    input_template = "<$.id>"
    lambda_function_parameters {
      invocation_type = "REQUEST_RESPONSE"
    }
  }
}

resource "aws_pipes_pipe" "it_table" {
  name     = local.name # needed
  role_arn = local.role_arn
  source   = "arn:aws:dynamodb:us-east-1:123456789012:table/orders/stream/1"
  target   = "arn:aws:events:us-east-1:123456789012:event-bus/default"
  source_parameters { # needed
    dynamodb_stream_parameters { # needed
      starting_position                  = "LATEST"
      batch_size                         = 15
      maximum_batching_window_in_seconds = 12
      maximum_record_age_in_seconds      = 600
      maximum_retry_attempts             = 13
      on_partial_batch_item_failure      = "AUTOMATIC_BISECT"
      parallelization_factor             = 4
      dead_letter_config {
        arn = local.dead_arn
      }
    }
  }
  target_parameters {
    eventbridge_event_bus_parameters {
      detail_type = "order"
      endpoint_id = "abc.def"
      resources   = [local.queue_arn]
      source      = "shop"
      time        = "$.time"
    }
  }
}

resource "aws_pipes_pipe" "it_stream" {
  name     = local.name # needed
  role_arn = local.role_arn
  source   = local.stream_arn
  target   = local.logs_arn
  source_parameters { # needed
    kinesis_stream_parameters { # needed
      starting_position                  = "LATEST"
      batch_size                         = 15
      maximum_batching_window_in_seconds = 12
      maximum_record_age_in_seconds      = 600
      maximum_retry_attempts             = 13
      on_partial_batch_item_failure      = "AUTOMATIC_BISECT"
      parallelization_factor             = 4
      dead_letter_config {
        arn = local.dead_arn
      }
    }
  }
  target_parameters {
    cloudwatch_logs_parameters {
      log_stream_name = "clicks"
      timestamp       = "$.time"
    }
  }
}

resource "aws_pipes_pipe" "it_broker" {
  name     = local.name # needed
  role_arn = local.role_arn
  source   = local.broker_arn
  target   = local.queue_arn
  source_parameters { # needed
    rabbitmq_broker_parameters { # needed
      batch_size                         = 15
      maximum_batching_window_in_seconds = 12
      queue_name                         = "jobs"
      virtual_host                       = "shop"
      credentials {
        basic_auth = local.secret_arn
      }
    }
  }
  target_parameters {
    sqs_queue_parameters {
      message_deduplication_id = "$.id"
      message_group_id         = "orders"
    }
  }
}

resource "aws_pipes_pipe" "it_task" {
  name     = local.name # needed
  role_arn = local.role_arn
  source   = local.kafka_arn
  target   = local.cluster_arn
  source_parameters {
    managed_streaming_kafka_parameters {
      batch_size                         = 15
      maximum_batching_window_in_seconds = 12
      topic_name                         = "orders"
      starting_position                  = "LATEST"
      consumer_group_id                  = "readers"
      credentials {
        sasl_scram_512_auth = local.secret_arn
      }
    }
  }
  target_parameters { # needed
    ecs_task_parameters { # needed
      task_definition_arn = local.task_arn
      task_count          = 2
      launch_type         = "FARGATE"
      platform_version    = "1.4.0"
      network_configuration {
        aws_vpc_configuration {
          subnets          = ["subnet-0a1b2c3d"]
          security_groups  = ["sg-0a1b2c3d"]
          assign_public_ip = "ENABLED"
        }
      }
      overrides { # needed
        container_override { # needed
          name               = "report" # needed
          command            = ["run"]
          cpu                = 256
          memory             = 512
          memory_reservation = 384
          environment {
            name  = "BODY"
            value = "$.body"
          }
        }
      }
    }
  }
}
