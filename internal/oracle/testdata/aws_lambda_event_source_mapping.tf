locals {
  broker_arn = "arn:aws:mq:us-east-1:123456789012:broker:jobs:b-1"
  dead_arn   = "arn:aws:sqs:us-east-1:123456789012:dead"
  image      = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:3"
  kafka_arn  = "arn:aws:kafka:us-east-1:123456789012:cluster/orders/1"
  secret_arn = "arn:aws:secretsmanager:us-east-1:123456789012:secret:login-AbCdEf"
  stream_arn = "arn:aws:kinesis:us-east-1:123456789012:stream/clicks"
}

resource "aws_lambda_event_source_mapping" "it" {
  function_name                      = "resize"
  event_source_arn                   = local.stream_arn # needed
  starting_position                  = "LATEST"         # needed
  enabled                            = true
  batch_size                         = 50
  bisect_batch_on_function_error     = true
  function_response_types            = ["ReportBatchItemFailures"]
  kms_key_arn                        = local.key_arn
  maximum_batching_window_in_seconds = 15
  maximum_record_age_in_seconds      = 600
  maximum_retry_attempts             = 12
  parallelization_factor             = 3
  tumbling_window_in_seconds         = 30
  tags                               = local.tags
  destination_config {
    on_failure {
      destination_arn = local.dead_arn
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

resource "aws_lambda_function" "main" {
  function_name = "${local.name}-main"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = local.image
  publish       = true
}

resource "aws_lambda_event_source_mapping" "it_queue" {
  function_name    = aws_lambda_function.main.function_name
  event_source_arn = aws_sqs_queue.main.arn # needed
  scaling_config { # needed
    maximum_concurrency = 25
  }
}

resource "aws_lambda_event_source_mapping" "it_broker" {
  function_name    = "resize"
  event_source_arn = local.broker_arn # needed
  queues           = ["orders"]
  source_access_configuration {
    type = "BASIC_AUTH"
    uri  = local.secret_arn
  }
}

resource "aws_lambda_event_source_mapping" "it_documents" {
  function_name    = "resize"
  event_source_arn = "arn:aws:rds:us-east-1:123456789012:cluster:documents" # needed
  document_db_event_source_config { # needed
    database_name   = "shop"
    collection_name = "orders"
    full_document   = "UpdateLookup"
  }
}

resource "aws_lambda_event_source_mapping" "it_managed_kafka" {
  function_name    = "resize"
  event_source_arn = local.kafka_arn # needed
  topics           = ["orders"]
  provisioned_poller_config { # needed
    minimum_pollers   = 2
    maximum_pollers   = 14
    poller_group_name = "shop"
  }
  amazon_managed_kafka_event_source_config {
    consumer_group_id = "readers"
    schema_registry_config {
      event_record_format = "JSON"
      schema_registry_uri = "arn:aws:glue:us-east-1:123456789012:registry/orders"
      access_config {
        type = "BASIC_AUTH"
        uri  = local.secret_arn
      }
      schema_validation_config {
        attribute = "VALUE"
      }
    }
  }
}

resource "aws_lambda_event_source_mapping" "it_kafka" {
  function_name = "resize"
  topics        = ["orders"]
  self_managed_event_source { # needed
    endpoints = { KAFKA_BOOTSTRAP_SERVERS = "a.example.com:9092,b.example.com:9092" }
  }
  self_managed_kafka_event_source_config {
    consumer_group_id = "readers"
    schema_registry_config {
      event_record_format = "JSON"
      schema_registry_uri = "arn:aws:glue:us-east-1:123456789012:registry/orders"
      access_config {
        type = "BASIC_AUTH"
        uri  = local.secret_arn
      }
      schema_validation_config {
        attribute = "VALUE"
      }
    }
  }
}
