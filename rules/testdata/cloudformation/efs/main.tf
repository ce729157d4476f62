resource "aws_efs_file_system" "main" {
  creation_token                  = "shared"
  availability_zone_name          = "eu-west-1a"
  encrypted                       = true
  kms_key_id                      = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  performance_mode                = "generalPurpose"
  throughput_mode                 = "provisioned"
  provisioned_throughput_in_mibps = 10
  lifecycle_policy { transition_to_ia = "AFTER_30_DAYS" }
  lifecycle_policy { transition_to_primary_storage_class = "AFTER_1_ACCESS" }
  protection { replication_overwrite = "ENABLED" }
  tags = { Team = "data" }
}

resource "aws_efs_file_system" "bare" {}

resource "aws_efs_file_system_policy" "main" {
  file_system_id                     = aws_efs_file_system.main.id
  bypass_policy_lockout_safety_check = false
  policy                             = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "elasticfilesystem:ClientMount", Resource = "*" }] })
}

resource "aws_efs_backup_policy" "main" {
  file_system_id = aws_efs_file_system.main.id
  backup_policy { status = "ENABLED" }
}

resource "aws_efs_mount_target" "main" {
  file_system_id  = aws_efs_file_system.main.id
  subnet_id       = "subnet-0a1b2c3d"
  security_groups = ["sg-0a1b2c3d"]
  ip_address      = "10.0.0.9"
  ip_address_type = "DUAL_STACK"
  ipv6_address    = "2001:db8::9"
}

resource "aws_efs_access_point" "app" {
  file_system_id = aws_efs_file_system.main.id
  posix_user {
    uid            = 1000
    gid            = 1000
    secondary_gids = [1001]
  }
  root_directory {
    path = "/app"
    creation_info {
      owner_uid   = 1000
      owner_gid   = 1000
      permissions = "0755"
    }
  }
  tags = { Team = "data" }
}

output "dns_name" { value = aws_efs_mount_target.main.dns_name }
