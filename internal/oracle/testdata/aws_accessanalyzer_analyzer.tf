resource "aws_accessanalyzer_analyzer" "it" {
  analyzer_name = local.name
  type          = "ORGANIZATION_UNUSED_ACCESS"
  tags          = local.tags
  configuration {
    unused_access {
      unused_access_age = 120
      analysis_rule {
        exclusion {
          account_ids = ["210987654321"]
        }
      }
    }
  }
}

resource "aws_accessanalyzer_analyzer" "it_internal" {
  analyzer_name = local.name
  type          = "ORGANIZATION_INTERNAL_ACCESS"
  configuration {
    internal_access {
      analysis_rule {
        inclusion {
          account_ids    = ["210987654321"]
          resource_arns  = ["arn:aws:s3:::reports"]
          resource_types = ["AWS::S3::Bucket"]
        }
      }
    }
  }
}
