locals {
  cluster = "arn:aws:ecs:us-east-1:111122223333:cluster/app"
  fn      = "arn:aws:lambda:us-east-1:111122223333:function:app"
  hose    = "arn:aws:firehose:us-east-1:111122223333:deliverystream/logs"
  key     = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  logs    = "arn:aws:logs:us-east-1:111122223333:log-group:app"
  mq      = "arn:aws:mq:us-east-1:111122223333:broker:app:b-1"
  msk     = "arn:aws:kafka:us-east-1:111122223333:cluster/app/1"
  queue   = "arn:aws:sqs:us-east-1:111122223333:jobs"
  role    = "arn:aws:iam::111122223333:role/app"
  secret  = "arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf"
  stream  = "arn:aws:kinesis:us-east-1:111122223333:stream/clicks"
  task    = "arn:aws:ecs:us-east-1:111122223333:task-definition/app:1"
}

resource "aws_pipes_pipe" "queue" {
  name               = "queue"
  description        = "Jobs"
  desired_state      = "STOPPED"
  role_arn           = local.role
  source             = local.queue
  target             = local.fn
  enrichment         = local.fn
  kms_key_identifier = local.key
  tags               = { Team = "web" }
  enrichment_parameters {
    input_template = "{}"
    http_parameters {
      header_parameters       = { Env = "prod" }
      path_parameter_values   = ["a"]
      query_string_parameters = { v = "1" }
    }
  }
  log_configuration {
    level                  = "INFO"
    include_execution_data = ["ALL"]
    cloudwatch_logs_log_destination {
      log_group_arn = local.logs
    }
    firehose_log_destination {
      delivery_stream_arn = local.hose
    }
    s3_log_destination {
      bucket_name   = "example-logs"
      bucket_owner  = "111122223333"
      output_format = "json"
      prefix        = "pipes"
    }
  }
  source_parameters {
    filter_criteria {
      filter {
        pattern = jsonencode({ body = ["a"] })
      }
    }
    sqs_queue_parameters {
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
    }
  }
  target_parameters {
    input_template = "{}"
    lambda_function_parameters {
      invocation_type = "REQUEST_RESPONSE"
    }
  }
}

resource "aws_pipes_pipe" "table" {
  role_arn = local.role
  source   = "arn:aws:dynamodb:us-east-1:111122223333:table/orders/stream/1"
  target   = "arn:aws:events:us-east-1:111122223333:event-bus/default"
  source_parameters {
    dynamodb_stream_parameters {
      starting_position                  = "LATEST"
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
      maximum_record_age_in_seconds      = 600
      maximum_retry_attempts             = 2
      on_partial_batch_item_failure      = "AUTOMATIC_BISECT"
      parallelization_factor             = 2
      dead_letter_config {
        arn = local.queue
      }
    }
  }
  target_parameters {
    eventbridge_event_bus_parameters {
      detail_type = "order"
      endpoint_id = "abc.def"
      resources   = [local.queue]
      source      = "shop"
      time        = "$.time"
    }
  }
}

resource "aws_pipes_pipe" "stream" {
  role_arn = local.role
  source   = local.stream
  target   = local.logs
  source_parameters {
    kinesis_stream_parameters {
      starting_position                  = "AT_TIMESTAMP"
      starting_position_timestamp        = "2030-01-01T00:00:00Z"
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
      maximum_record_age_in_seconds      = 600
      maximum_retry_attempts             = 2
      on_partial_batch_item_failure      = "AUTOMATIC_BISECT"
      parallelization_factor             = 2
      dead_letter_config {
        arn = local.queue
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

resource "aws_pipes_pipe" "activemq" {
  role_arn = local.role
  source   = local.mq
  target   = local.stream
  source_parameters {
    activemq_broker_parameters {
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
      queue_name                         = "jobs"
      credentials {
        basic_auth = local.secret
      }
    }
  }
  target_parameters {
    kinesis_stream_parameters {
      partition_key = "a"
    }
  }
}

resource "aws_pipes_pipe" "rabbitmq" {
  role_arn = local.role
  source   = local.mq
  target   = local.queue
  source_parameters {
    rabbitmq_broker_parameters {
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
      queue_name                         = "jobs"
      virtual_host                       = "app"
      credentials {
        basic_auth = local.secret
      }
    }
  }
  target_parameters {
    sqs_queue_parameters {
      message_deduplication_id = "$.id"
      message_group_id         = "a"
    }
  }
}

resource "aws_pipes_pipe" "msk_tls" {
  role_arn = local.role
  source   = local.msk
  target   = "arn:aws:states:us-east-1:111122223333:stateMachine:app"
  source_parameters {
    managed_streaming_kafka_parameters {
      batch_size                         = 5
      maximum_batching_window_in_seconds = 2
      topic_name                         = "orders"
      starting_position                  = "LATEST"
      consumer_group_id                  = "app"
      credentials {
        client_certificate_tls_auth = local.secret
      }
    }
  }
  target_parameters {
    step_function_state_machine_parameters {
      invocation_type = "FIRE_AND_FORGET"
    }
  }
}

resource "aws_pipes_pipe" "msk_sasl" {
  role_arn = local.role
  source   = local.msk
  target   = "arn:aws:events:us-east-1:111122223333:api-destination/hook/1"
  source_parameters {
    managed_streaming_kafka_parameters {
      topic_name = "orders"
      credentials {
        sasl_scram_512_auth = local.secret
      }
    }
  }
  target_parameters {
    http_parameters {
      header_parameters       = { Env = "prod" }
      path_parameter_values   = ["a"]
      query_string_parameters = { v = "1" }
    }
  }
}

resource "aws_pipes_pipe" "task" {
  role_arn = local.role
  source   = local.queue
  target   = local.cluster
  target_parameters {
    ecs_task_parameters {
      task_definition_arn = local.task
      task_count          = 1
      launch_type         = "FARGATE"
      platform_version    = "1.4.0"
      network_configuration {
        aws_vpc_configuration {
          subnets          = ["subnet-0123456789abcdef0"]
          security_groups  = ["sg-0123456789abcdef0"]
          assign_public_ip = "DISABLED"
        }
      }
      overrides {
        container_override {
          name               = "app"
          command            = ["run"]
          cpu                = 256
          memory             = 512
          memory_reservation = 256
          environment {
            name  = "BODY"
            value = "$.body"
          }
        }
      }
    }
  }
}
