provider "aws" { region = "us-east-1" }

resource "aws_kinesisanalyticsv2_application" "main" {
  application_mode       = "INTERACTIVE"
  description            = "example"
  name                   = "example"
  runtime_environment    = "FLINK-1_20"
  service_execution_role = "arn:aws:iam::111122223333:role/app"
  tags                   = { team = "web" }
  application_configuration {
    application_code_configuration {
      code_content_type = "ZIPFILE"
      code_content {
        s3_content_location {
          bucket_arn     = "arn:aws:s3:::jobs"
          file_key       = "example"
          object_version = "example"
        }
      }
    }
    application_encryption_configuration {
      key_id   = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      key_type = "CUSTOMER_MANAGED_KEY"
    }
    application_snapshot_configuration {
      snapshots_enabled = true
    }
    environment_properties {
      property_group {
        property_group_id = "example"
        property_map      = { team = "web" }
      }
    }
    flink_application_configuration {
      checkpoint_configuration {
        checkpoint_interval           = 1
        checkpointing_enabled         = true
        configuration_type            = "CUSTOM"
        min_pause_between_checkpoints = 1
      }
      monitoring_configuration {
        configuration_type = "CUSTOM"
        log_level          = "DEBUG"
        metrics_level      = "APPLICATION"
      }
      parallelism_configuration {
        auto_scaling_enabled = true
        configuration_type   = "CUSTOM"
        parallelism          = 1
        parallelism_per_kpu  = 1
      }
    }
    vpc_configuration {
      security_group_ids = ["sg-0123456789abcdef0"]
      subnet_ids         = ["subnet-0123456789abcdef0"]
    }
  }
  cloudwatch_logging_options {
    log_stream_arn = "arn:aws:logs:us-east-1:111122223333:log-group:jobs:log-stream:main"
  }
}

resource "aws_kinesisanalyticsv2_application" "text" {
  name                   = "text"
  runtime_environment    = "ZEPPELIN-FLINK-3_0"
  service_execution_role = "arn:aws:iam::111122223333:role/app"
  application_configuration {
    application_code_configuration {
      code_content_type = "PLAINTEXT"
      code_content {
        text_content = "SELECT 1"
      }
    }
  }
}

output "id" { value = aws_kinesisanalyticsv2_application.main.id }
