resource "aws_ecs_cluster" "it" {
  name = local.name
  tags = local.tags
  setting {
    name  = "containerInsights"
    value = "enhanced"
  }
  service_connect_defaults {
    namespace = "arn:aws:servicediscovery:us-east-1:123456789012:namespace/ns-0123"
  }
  configuration {
    execute_command_configuration {
      kms_key_id = local.key_arn
      logging    = "OVERRIDE"
      log_configuration {
        cloud_watch_encryption_enabled = true
        cloud_watch_log_group_name     = "commands"
        s3_bucket_name                 = "sessions"
        s3_key_prefix                  = "shell"
        s3_bucket_encryption_enabled   = true
      }
    }
    managed_storage_configuration {
      kms_key_id                           = "storage-key"
      fargate_ephemeral_storage_kms_key_id = "scratch-key"
    }
  }
}
