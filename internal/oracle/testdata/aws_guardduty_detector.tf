resource "aws_guardduty_detector" "it" {
  enable                       = false
  finding_publishing_frequency = "ONE_HOUR"
  tags                         = local.tags
  datasources {
    s3_logs {
      enable = true
    }
    kubernetes {
      audit_logs {
        enable = false
      }
    }
    malware_protection {
      scan_ec2_instance_with_findings {
        ebs_volumes {
          enable = true
        }
      }
    }
  }
}
