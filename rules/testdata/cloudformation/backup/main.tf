resource "aws_backup_vault" "main" {
  name        = "main"
  kms_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  tags        = { Team = "data" }
}

resource "aws_backup_vault_policy" "main" {
  backup_vault_name = aws_backup_vault.main.name
  policy            = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "backup:CopyIntoBackupVault", Resource = aws_backup_vault.main.arn }] })
}

resource "aws_backup_vault_notifications" "main" {
  backup_vault_name   = aws_backup_vault.main.name
  sns_topic_arn       = "arn:aws:sns:eu-west-1:111122223333:alerts"
  backup_vault_events = ["BACKUP_JOB_COMPLETED"]
}

resource "aws_backup_vault_lock_configuration" "main" {
  backup_vault_name   = "main"
  changeable_for_days = 3
  min_retention_days  = 7
  max_retention_days  = 400
}

resource "aws_backup_plan" "main" {
  name = "main"
  tags = { Team = "data" }
  advanced_backup_setting {
    resource_type  = "EC2"
    backup_options = { WindowsVSS = "enabled" }
  }
  scan_setting {
    malware_scanner  = "GUARDDUTY"
    resource_types   = ["EBS"]
    scanner_role_arn = "arn:aws:iam::111122223333:role/service"
  }
  rule {
    rule_name         = "daily"
    target_vault_name = aws_backup_vault.main.name
  }
  rule {
    rule_name                                    = "monthly"
    target_vault_name                            = aws_backup_vault.main.name
    schedule                                     = "cron(0 3 1 * ? *)"
    schedule_expression_timezone                 = "Europe/Dublin"
    start_window                                 = 120
    completion_window                            = 360
    enable_continuous_backup                     = false
    recovery_point_tags                          = { Kind = "monthly" }
    target_logically_air_gapped_backup_vault_arn = "arn:aws:backup:eu-west-1:111122223333:backup-vault:gapped"
    scan_action {
      malware_scanner = "GUARDDUTY"
      scan_mode       = "FULL_SCAN"
    }
    lifecycle {
      cold_storage_after                        = 30
      delete_after                              = 365
      opt_in_to_archive_for_supported_resources = true
    }
    copy_action {
      destination_vault_arn = "arn:aws:backup:eu-north-1:111122223333:backup-vault:copies"
      lifecycle {
        cold_storage_after                        = 0
        delete_after                              = 90
        opt_in_to_archive_for_supported_resources = false
      }
    }
  }
}

resource "aws_backup_selection" "main" {
  plan_id       = aws_backup_plan.main.id
  name          = "tagged"
  iam_role_arn  = "arn:aws:iam::111122223333:role/service"
  resources     = ["*"]
  not_resources = ["arn:aws:s3:::*"]
  selection_tag {
    type  = "STRINGEQUALS"
    key   = "Backup"
    value = "yes"
  }
  condition {
    string_equals {
      key   = "aws:ResourceTag/Team"
      value = "data"
    }
    string_not_equals {
      key   = "aws:ResourceTag/Stage"
      value = "test"
    }
    string_like {
      key   = "aws:ResourceTag/App"
      value = "shop*"
    }
    string_not_like {
      key   = "aws:ResourceTag/Name"
      value = "tmp*"
    }
  }
}
