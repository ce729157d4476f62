locals {
  bucket_arn     = "arn:aws:s3:::lake"
  function_arn   = "arn:aws:lambda:us-east-1:123456789012:function:resize"
  other_role_arn = "arn:aws:iam::123456789012:role/reporter"
  secret_arn     = "arn:aws:secretsmanager:us-east-1:123456789012:secret:login-AbCdEf"
  stream_arn     = "arn:aws:kinesis:us-east-1:123456789012:stream/clicks"
}

resource "aws_kinesis_firehose_delivery_stream" "it" {
  name        = local.name
  destination = "extended_s3"
  tags        = local.tags
  kinesis_source_configuration {
    kinesis_stream_arn = local.stream_arn
    role_arn           = "${local.role_arn}-source"
  }
  extended_s3_configuration { # needed
    bucket_arn          = local.bucket_arn
    role_arn            = local.role_arn
    custom_time_zone    = "Europe/Paris"
    file_extension      = ".gz"
    s3_backup_mode      = "Enabled"
    prefix              = "data/"
    error_output_prefix = "errors/"
    compression_format  = "GZIP"
    kms_key_arn         = local.key_arn
    buffering_interval  = 70
    buffering_size      = 64 # needed
    cloudwatch_logging_options { # needed
      enabled         = true
      log_group_name  = "firehose"
      log_stream_name = "delivery"
    }
    processing_configuration { # needed
      enabled = true
      processors {
        type = "Lambda"
        parameters {
          parameter_name  = "LambdaArn"
          parameter_value = local.function_arn
        }
      }
    }
    s3_backup_configuration { # needed
      bucket_arn          = "${local.bucket_arn}-copy"
      role_arn            = local.other_role_arn
      prefix              = "copy/"
      error_output_prefix = "copy-errors/"
      compression_format  = "ZIP"
      kms_key_arn         = "${local.key_arn}6"
      buffering_interval  = 80
      buffering_size      = 12
      cloudwatch_logging_options {
        enabled         = true
        log_group_name  = "copies"
        log_stream_name = "copy"
      }
    }
    dynamic_partitioning_configuration { # needed
      enabled        = true
      retry_duration = 90
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "it_parquet" {
  name        = local.name
  destination = "extended_s3"
  server_side_encryption {
    enabled  = true
    key_type = "CUSTOMER_MANAGED_CMK"
    key_arn  = local.key_arn
  }
  extended_s3_configuration { # needed
    bucket_arn     = local.bucket_arn
    role_arn       = local.role_arn
    buffering_size = 64 # needed
    data_format_conversion_configuration { # needed
      enabled = true
      input_format_configuration {
        deserializer {
          open_x_json_ser_de { # needed
            case_insensitive                         = true
            column_to_json_key_mappings              = { ts = "timestamp" }
            convert_dots_in_json_keys_to_underscores = true
          }
        }
      }
      output_format_configuration {
        serializer {
          parquet_ser_de { # needed
            compression                   = "GZIP"
            block_size_bytes              = 67108864
            enable_dictionary_compression = true
            max_padding_bytes             = 16
            page_size_bytes               = 65536
            writer_version                = "V2"
          }
        }
      }
      schema_configuration {
        database_name = "web"
        table_name    = "clicks"
        role_arn      = local.other_role_arn
        catalog_id    = "210987654321"
        region        = "eu-north-1"
        version_id    = "12"
      }
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "it_orc" {
  name        = local.name
  destination = "extended_s3"
  extended_s3_configuration { # needed
    bucket_arn     = local.bucket_arn
    role_arn       = local.role_arn
    buffering_size = 64 # needed
    data_format_conversion_configuration { # needed
      input_format_configuration {
        deserializer {
          hive_json_ser_de { # needed
            timestamp_formats = ["millis"]
          }
        }
      }
      output_format_configuration {
        serializer {
          orc_ser_de { # needed
            compression              = "ZLIB"
            block_size_bytes         = 67108864
            stripe_size_bytes        = 8388608
            format_version           = "V0_11"
            dictionary_key_threshold = 0.5
          }
        }
      }
      schema_configuration {
        database_name = "web"
        table_name    = "clicks"
        role_arn      = local.other_role_arn
      }
    }
  }
}

resource "aws_kinesis_firehose_delivery_stream" "it_endpoint" {
  name        = local.name
  destination = "http_endpoint"
  http_endpoint_configuration { # needed
    url                = "https://example.com/in"
    name               = "vendor"
    access_key         = "example"
    role_arn           = local.role_arn
    retry_duration     = 90
    s3_backup_mode     = "AllData"
    buffering_interval = 70
    buffering_size     = 14
    cloudwatch_logging_options { # needed
      enabled         = true
      log_group_name  = "firehose"
      log_stream_name = "delivery"
    }
    processing_configuration { # needed
      enabled = true
      processors {
        type = "Lambda"
        parameters {
          parameter_name  = "LambdaArn"
          parameter_value = local.function_arn
        }
      }
    }
    request_configuration {
      content_encoding = "GZIP"
      common_attributes {
        name  = "stage"
        value = "blue"
      }
    }
    secrets_manager_configuration {
      enabled    = true
      role_arn   = "${local.role_arn}-secret"
      secret_arn = local.secret_arn
    }
    s3_configuration {
      bucket_arn          = "${local.bucket_arn}-copy"
      role_arn            = local.other_role_arn
      prefix              = "copy/"
      error_output_prefix = "copy-errors/"
      compression_format  = "ZIP"
      kms_key_arn         = "${local.key_arn}6"
      buffering_interval  = 80
      buffering_size      = 12
      cloudwatch_logging_options {
        enabled         = true
        log_group_name  = "copies"
        log_stream_name = "copy"
      }
    }
  }
}
