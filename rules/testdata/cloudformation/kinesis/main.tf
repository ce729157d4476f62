locals {
  bucket = "arn:aws:s3:::example-data"
  fn     = "arn:aws:lambda:us-east-1:111122223333:function:app"
  key    = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  role   = "arn:aws:iam::111122223333:role/app"
  secret = "arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf"
}

resource "aws_kinesis_stream" "clicks" {
  name                   = "clicks"
  shard_count            = 2
  retention_period       = 48
  shard_level_metrics    = ["IncomingBytes"]
  max_record_size_in_kib = 2048
  encryption_type        = "KMS"
  kms_key_id             = "alias/aws/kinesis"
  tags                   = { Team = "web" }
}

resource "aws_kinesis_stream" "on_demand" {
  name = "on-demand"
  stream_mode_details {
    stream_mode = "ON_DEMAND"
  }
}

resource "aws_kinesis_stream_consumer" "app" {
  name       = "app"
  stream_arn = aws_kinesis_stream.clicks.id
  tags       = { Team = "web" }
}

resource "aws_kinesis_firehose_delivery_stream" "lake" {
  name        = "lake"
  destination = "extended_s3"
  tags        = { Team = "web" }
  kinesis_source_configuration {
    kinesis_stream_arn = aws_kinesis_stream.clicks.arn
    role_arn           = local.role
  }
  extended_s3_configuration {
    custom_time_zone    = "UTC"
    file_extension      = ".gz"
    s3_backup_mode      = "Enabled"
    bucket_arn          = local.bucket
    role_arn            = local.role
    prefix              = "data/"
    error_output_prefix = "errors/"
    compression_format  = "GZIP"
    kms_key_arn         = local.key
    buffering_interval  = 60
    buffering_size      = 64
    cloudwatch_logging_options {
      enabled         = true
      log_group_name  = "firehose"
      log_stream_name = "delivery"
    }
    processing_configuration {
      enabled = true
      processors {
        type = "Lambda"
        parameters {
          parameter_name  = "LambdaArn"
          parameter_value = local.fn
        }
      }
    }
    s3_backup_configuration {
      bucket_arn          = local.bucket
      role_arn            = local.role
      prefix              = "data/"
      error_output_prefix = "errors/"
      compression_format  = "GZIP"
      kms_key_arn         = local.key
      buffering_interval  = 60
      buffering_size      = 64
      cloudwatch_logging_options {
        enabled         = true
        log_group_name  = "firehose"
        log_stream_name = "delivery"
      }
    }
    dynamic_partitioning_configuration {
      enabled        = true
      retry_duration = 60
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "parquet" {
  name        = "parquet"
  destination = "extended_s3"
  server_side_encryption {
    enabled  = true
    key_type = "CUSTOMER_MANAGED_CMK"
    key_arn  = local.key
  }
  extended_s3_configuration {
    bucket_arn     = local.bucket
    role_arn       = local.role
    buffering_size = 64
    data_format_conversion_configuration {
      enabled = true
      input_format_configuration {
        deserializer {
          open_x_json_ser_de {
            case_insensitive                         = false
            column_to_json_key_mappings              = { ts = "timestamp" }
            convert_dots_in_json_keys_to_underscores = true
          }
        }
      }
      output_format_configuration {
        serializer {
          parquet_ser_de {
            compression                   = "GZIP"
            block_size_bytes              = 67108864
            enable_dictionary_compression = true
            max_padding_bytes             = 0
            page_size_bytes               = 65536
            writer_version                = "V2"
          }
        }
      }
      schema_configuration {
        database_name = "web"
        table_name    = "clicks"
        role_arn      = local.role
        catalog_id    = "111122223333"
        region        = "us-east-1"
        version_id    = "2"
      }
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "orc" {
  name        = "orc"
  destination = "extended_s3"
  extended_s3_configuration {
    bucket_arn      = local.bucket
    role_arn        = local.role
    buffer_size     = 64
    buffer_interval = 60
    s3_backup_mode  = "Enabled"
    s3_backup_configuration {
      bucket_arn      = local.bucket
      role_arn        = local.role
      buffer_interval = 60
      buffer_size     = 10
    }
    data_format_conversion_configuration {
      input_format_configuration {
        deserializer {
          hive_json_ser_de {
            timestamp_formats = ["millis"]
          }
        }
      }
      output_format_configuration {
        serializer {
          orc_ser_de {
            compression              = "ZLIB"
            block_size_bytes         = 67108864
            stripe_size_bytes        = 8388608
            format_version           = "V0_12"
            dictionary_key_threshold = 0.5
          }
        }
      }
      schema_configuration {
        database_name = "web"
        table_name    = "clicks"
        role_arn      = local.role
      }
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "http" {
  name        = "http"
  destination = "http_endpoint"
  http_endpoint_configuration {
    url                = "https://example.com/in"
    name               = "vendor"
    access_key         = "example"
    role_arn           = local.role
    retry_duration     = 60
    s3_backup_mode     = "AllData"
    buffering_interval = 60
    buffering_size     = 1
    cloudwatch_logging_options {
      enabled         = true
      log_group_name  = "firehose"
      log_stream_name = "delivery"
    }
    processing_configuration {
      enabled = true
      processors {
        type = "Lambda"
        parameters {
          parameter_name  = "LambdaArn"
          parameter_value = local.fn
        }
      }
    }
    request_configuration {
      content_encoding = "GZIP"
      common_attributes {
        name  = "env"
        value = "prod"
      }
    }
    secrets_manager_configuration {
      enabled    = true
      role_arn   = local.role
      secret_arn = local.secret
    }
    s3_configuration {
      bucket_arn          = local.bucket
      role_arn            = local.role
      prefix              = "data/"
      error_output_prefix = "errors/"
      compression_format  = "GZIP"
      kms_key_arn         = local.key
      buffering_interval  = 60
      buffering_size      = 64
      cloudwatch_logging_options {
        enabled         = true
        log_group_name  = "firehose"
        log_stream_name = "delivery"
      }
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "v4_s3" {
  name        = "v4-s3"
  destination = "s3"
  server_side_encryption {
    enabled = false
  }
  s3_configuration {
    bucket_arn          = local.bucket
    role_arn            = local.role
    prefix              = "data/"
    error_output_prefix = "errors/"
    compression_format  = "GZIP"
    kms_key_arn         = local.key
    buffer_interval     = 60
    buffer_size         = 64
    cloudwatch_logging_options {
      enabled         = true
      log_group_name  = "firehose"
      log_stream_name = "delivery"
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "v4_http" {
  name        = "v4-http"
  destination = "http_endpoint"
  http_endpoint_configuration {
    url = "https://example.com/in"
  }
  s3_configuration {
    bucket_arn = local.bucket
    role_arn   = local.role
  }
}
