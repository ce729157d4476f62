resource "aws_guardduty_filter" "it" {
  name        = local.name
  description = "Known scanners"
  detector_id = "0123456789abcdef0123456789abcdef"
  action      = "ARCHIVE"
  rank        = 3
  tags        = local.tags
  finding_criteria {
    criterion {
      field      = "region"
      equals     = ["eu-west-1"] # needed
      not_equals = ["eu-west-2"]
    }
    criterion {
      field              = "severity"
      greater_than       = "2" # needed
      less_than_or_equal = "7"
    }
    criterion {
      field                 = "service.count"
      greater_than_or_equal = "30" # needed
      less_than             = "90"
    }
    criterion {
      field       = "type"
      matches     = ["Recon:*"] # needed
      not_matches = ["Recon:IAMUser/*"]
    }
  }
}
