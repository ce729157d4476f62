provider "aws" { region = "us-east-1" }

resource "aws_codepipeline" "main" {
  execution_mode = "QUEUED"
  name           = "example"
  pipeline_type  = "V2"
  role_arn       = "arn:aws:iam::111122223333:role/app"
  tags           = { team = "web" }
  artifact_store {
    location = "example"
    type     = "S3"
    encryption_key {
      id   = "example"
      type = "KMS"
    }
  }
  stage {
    name = "Source"
    action {
      name             = "Source"
      category         = "Source"
      owner            = "AWS"
      provider         = "CodeStarSourceConnection"
      version          = "1"
      output_artifacts = ["source"]
      configuration    = { BranchName = "main" }
    }
  }
  stage {
    name = "Build"
    action {
      name               = "Build"
      category           = "Build"
      owner              = "AWS"
      provider           = "CodeBuild"
      version            = "1"
      input_artifacts    = ["source"]
      configuration      = { ProjectName = "shop" }
      namespace          = "build"
      region             = "us-east-1"
      role_arn           = "arn:aws:iam::111122223333:role/app"
      run_order          = 1
      timeout_in_minutes = 30
    }
    before_entry {
      condition {
        result = "FAIL"
        rule {
          name            = "check"
          commands        = ["true"]
          configuration   = { team = "web" }
          input_artifacts = ["source"]
          region          = "us-east-1"
          role_arn        = "arn:aws:iam::111122223333:role/app"
          rule_type_id {
            category = "Rule"
            owner    = "AWS"
            provider = "Commands"
            version  = "1"
          }
        }
      }
    }
    on_success {
      condition {
        result = "FAIL"
        rule {
          name            = "check"
          commands        = ["true"]
          configuration   = { team = "web" }
          input_artifacts = ["source"]
          region          = "us-east-1"
          role_arn        = "arn:aws:iam::111122223333:role/app"
          rule_type_id {
            category = "Rule"
            owner    = "AWS"
            provider = "Commands"
            version  = "1"
          }
        }
      }
    }
    on_failure {
      result = "RETRY"
      retry_configuration { retry_mode = "ALL_ACTIONS" }
      condition {
        result = "ROLLBACK"
        rule {
          name            = "check"
          commands        = ["true"]
          configuration   = { team = "web" }
          input_artifacts = ["source"]
          region          = "us-east-1"
          role_arn        = "arn:aws:iam::111122223333:role/app"
          rule_type_id {
            category = "Rule"
            owner    = "AWS"
            provider = "Commands"
            version  = "1"
          }
        }
      }
    }
  }
  trigger {
    provider_type = "CodeStarSourceConnection"
    git_configuration {
      source_action_name = "Source"
      pull_request {
        events = ["OPEN"]
        branches {
          excludes = ["example"]
          includes = ["example"]
        }
        file_paths {
          excludes = ["example"]
          includes = ["example"]
        }
      }
      push {
        branches {
          excludes = ["example"]
          includes = ["example"]
        }
        file_paths {
          excludes = ["example"]
          includes = ["example"]
        }
        tags {
          excludes = ["example"]
          includes = ["example"]
        }
      }
    }
  }
  variable {
    default_value = "example"
    description   = "example"
    name          = "example"
  }
}

resource "aws_codepipeline" "regions" {
  name     = "regions"
  role_arn = "arn:aws:iam::111122223333:role/app"
  artifact_store {
    location = "artifacts-us-east-1"
    type     = "S3"
    region   = "us-east-1"
    encryption_key {
      id   = "alias/artifacts"
      type = "KMS"
    }
  }
  artifact_store {
    location = "artifacts-eu-west-1"
    type     = "S3"
    region   = "eu-west-1"
    encryption_key {
      id   = "alias/artifacts"
      type = "KMS"
    }
  }
  stage {
    name = "Source"
    action {
      name             = "Source"
      category         = "Source"
      owner            = "AWS"
      provider         = "CodeStarSourceConnection"
      version          = "1"
      output_artifacts = ["source"]
      configuration    = { BranchName = "main" }
    }
  }
  stage {
    name = "Build"
    action {
      name            = "Build"
      category        = "Build"
      owner           = "AWS"
      provider        = "CodeBuild"
      version         = "1"
      input_artifacts = ["source"]
      configuration   = { ProjectName = "shop" }
    }
  }
}

output "arn" { value = aws_codepipeline.main.arn }
