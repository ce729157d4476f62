resource "aws_efs_file_system" "it" {
  creation_token                  = local.name
  availability_zone_name          = "us-east-1a"
  encrypted                       = true
  kms_key_id                      = local.key_arn
  performance_mode                = "maxIO"
  throughput_mode                 = "provisioned" # needed
  provisioned_throughput_in_mibps = 64            # needed
  lifecycle_policy {
    transition_to_ia = "AFTER_30_DAYS"
  }
  lifecycle_policy {
    transition_to_primary_storage_class = "AFTER_1_ACCESS"
  }
  protection {
    replication_overwrite = "DISABLED"
  }
  tags = local.tags
}

resource "aws_efs_file_system" "it_elastic" {
  throughput_mode                 = "elastic" # needed
  provisioned_throughput_in_mibps = 64        # needed
}
