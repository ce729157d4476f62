provider "aws" { region = "us-east-1" }

resource "aws_codebuild_project" "main" {
  auto_retry_limit       = 1
  badge_enabled          = true
  build_timeout          = 5
  concurrent_build_limit = 1
  description            = "example"
  encryption_key         = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  name                   = "example"
  project_visibility     = "PUBLIC_READ"
  queued_timeout         = 5
  resource_access_role   = "arn:aws:iam::111122223333:role/app"
  service_role           = "arn:aws:iam::111122223333:role/app"
  source_version         = "example"
  tags                   = { team = "web" }
  artifacts {
    artifact_identifier    = "example"
    encryption_disabled    = true
    location               = "example"
    name                   = "example"
    namespace_type         = "NONE"
    override_artifact_name = true
    packaging              = "ZIP"
    path                   = "example"
    type                   = "S3"
  }
  build_batch_config {
    combine_artifacts = true
    service_role      = "arn:aws:iam::111122223333:role/app"
    timeout_in_mins   = 60
    restrictions {
      compute_types_allowed  = ["BUILD_GENERAL1_SMALL"]
      maximum_builds_allowed = 1
    }
  }
  cache {
    cache_namespace = "example"
    location        = "example"
    modes           = ["LOCAL_SOURCE_CACHE"]
    type            = "LOCAL"
  }
  environment {
    certificate                 = "example"
    compute_type                = "BUILD_GENERAL1_SMALL"
    image                       = "aws/codebuild/standard:7.0"
    image_pull_credentials_type = "SERVICE_ROLE"
    privileged_mode             = true
    type                        = "LINUX_CONTAINER"
    docker_server {
      compute_type       = "BUILD_GENERAL1_SMALL"
      security_group_ids = ["sg-0123456789abcdef0"]
    }
    environment_variable {
      name  = "example"
      type  = "PLAINTEXT"
      value = "example"
    }
    fleet {
      fleet_arn = "example"
    }
    registry_credential {
      credential          = "example"
      credential_provider = "SECRETS_MANAGER"
    }
  }
  file_system_locations {
    identifier    = "example"
    location      = "example"
    mount_options = "example"
    mount_point   = "example"
    type          = "EFS"
  }
  logs_config {
    cloudwatch_logs {
      group_name  = "example"
      status      = "ENABLED"
      stream_name = "example"
    }
    s3_logs {
      encryption_disabled = true
      location            = "example"
      status              = "ENABLED"
    }
  }
  secondary_artifacts {
    artifact_identifier    = "example"
    encryption_disabled    = true
    location               = "example"
    name                   = "example"
    namespace_type         = "NONE"
    override_artifact_name = true
    packaging              = "ZIP"
    path                   = "example"
    type                   = "S3"
  }
  secondary_source_version {
    source_identifier = "example"
    source_version    = "example"
  }
  secondary_sources {
    buildspec           = "example"
    git_clone_depth     = 1
    insecure_ssl        = true
    location            = "example"
    report_build_status = true
    source_identifier   = "example"
    type                = "GITHUB"
    auth {
      resource = "example"
      type     = "CODECONNECTIONS"
    }
    build_status_config {
      context    = "example"
      target_url = "example"
    }
    git_submodules_config {
      fetch_submodules = true
    }
  }
  source {
    buildspec           = "example"
    git_clone_depth     = 1
    insecure_ssl        = true
    location            = "https://example.com/shop.git"
    report_build_status = true
    type                = "GITHUB"
    auth {
      resource = "example"
      type     = "CODECONNECTIONS"
    }
    build_status_config {
      context    = "example"
      target_url = "example"
    }
    git_submodules_config {
      fetch_submodules = true
    }
  }
  vpc_config {
    security_group_ids = ["sg-0123456789abcdef0"]
    subnets            = ["subnet-0123456789abcdef0"]
    vpc_id             = "vpc-0123456789abcdef0"
  }
}

resource "aws_codebuild_project" "plain" {
  name         = "plain"
  service_role = "arn:aws:iam::111122223333:role/app"
  artifacts {
    encryption_disabled = true
    type                = "NO_ARTIFACTS"
  }
  environment {
    compute_type = "BUILD_GENERAL1_SMALL"
    image        = "aws/codebuild/standard:7.0"
    type         = "LINUX_CONTAINER"
  }
  logs_config {
    cloudwatch_logs {
      group_name = "builds"
    }
  }
  source {
    location = "https://example.com/shop.git"
    type     = "GITHUB"
  }
}

resource "aws_codebuild_webhook" "main" {
  build_type   = "BUILD"
  project_name = aws_codebuild_project.main.name
  filter_group {
    filter {
      exclude_matched_pattern = false
      pattern                 = "PUSH"
      type                    = "EVENT"
    }
  }
  pull_request_build_policy {
    approver_roles            = ["GITHUB_ADMIN"]
    requires_comment_approval = "ALL_PULL_REQUESTS"
  }
  scope_configuration {
    domain = "example"
    name   = "example"
    scope  = "GITHUB_ORGANIZATION"
  }
}

output "id" { value = aws_codebuild_project.main.id }
