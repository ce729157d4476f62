resource "aws_guardduty_detector" "main" {
}

resource "aws_guardduty_detector" "older" {
  enable                       = false
  finding_publishing_frequency = "ONE_HOUR"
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
  tags = { team = "platform" }
}

resource "aws_guardduty_detector_feature" "runtime" {
  detector_id = aws_guardduty_detector.main.id
  name        = "RUNTIME_MONITORING"
  status      = "ENABLED"
  additional_configuration {
    name   = "EKS_ADDON_MANAGEMENT"
    status = "ENABLED"
  }
}

resource "aws_guardduty_detector_feature" "s3" {
  detector_id = aws_guardduty_detector.main.id
  name        = "S3_DATA_EVENTS"
  status      = "DISABLED"
}

resource "aws_guardduty_filter" "low" {
  name        = "low"
  description = "Low severity"
  detector_id = aws_guardduty_detector.main.id
  action      = "ARCHIVE"
  rank        = 1
  finding_criteria {
    criterion {
      field                 = "severity"
      greater_than_or_equal = "1"
      less_than             = "4"
    }
    criterion {
      field  = "region"
      equals = ["us-east-1"]
    }
  }
  tags = { team = "platform" }
}

resource "aws_guardduty_publishing_destination" "bucket" {
  detector_id      = aws_guardduty_detector.main.id
  destination_type = "S3"
  destination_arn  = "arn:aws:s3:::example-findings"
  kms_key_arn      = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  tags             = { team = "platform" }
}

resource "aws_guardduty_threatintelset" "bad" {
  name        = "bad"
  detector_id = aws_guardduty_detector.main.id
  format      = "TXT"
  location    = "https://s3.amazonaws.com/example-lists/bad.txt"
  activate    = true
  tags        = { team = "platform" }
}

resource "aws_guardduty_ipset" "good" {
  name        = "good"
  detector_id = aws_guardduty_detector.main.id
  format      = "TXT"
  location    = "https://s3.amazonaws.com/example-lists/good.txt"
  activate    = false
  tags        = { team = "platform" }
}
