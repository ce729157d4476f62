resource "aws_accessanalyzer_analyzer" "plain" {
  analyzer_name = "plain"
}

resource "aws_accessanalyzer_analyzer" "unused" {
  analyzer_name = "unused"
  type          = "ORGANIZATION_UNUSED_ACCESS"
  configuration {
    unused_access {
      unused_access_age = 60
      analysis_rule {
        exclusion {
          account_ids = ["111122223333"]
        }
      }
    }
  }
  tags = { team = "platform" }
}

resource "aws_accessanalyzer_analyzer" "internal" {
  analyzer_name = "internal"
  type          = "ORGANIZATION_INTERNAL_ACCESS"
  configuration {
    internal_access {
      analysis_rule {
        inclusion {
          account_ids    = ["111122223333"]
          resource_arns  = ["arn:aws:s3:::example-data"]
          resource_types = ["AWS::S3::Bucket"]
        }
      }
    }
  }
}

resource "aws_accessanalyzer_archive_rule" "partner" {
  analyzer_name = aws_accessanalyzer_analyzer.plain.analyzer_name
  rule_name     = "partner"
  filter {
    criteria = "principal.AWS"
    eq       = ["111122223333"]
  }
  filter {
    criteria = "error"
    exists   = false
  }
}

resource "aws_accessanalyzer_archive_rule" "public" {
  analyzer_name = aws_accessanalyzer_analyzer.plain.id
  rule_name     = "public"
  filter {
    criteria = "resource"
    contains = ["public"]
  }
  filter {
    criteria = "resourceType"
    neq      = ["AWS::IAM::Role"]
  }
}
