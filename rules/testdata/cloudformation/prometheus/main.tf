provider "aws" { region = "us-east-1" }

resource "aws_prometheus_workspace" "main" {
  alias       = "example"
  kms_key_arn = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  tags        = { team = "web" }
  logging_configuration {
    log_group_arn = "arn:aws:logs:us-east-1:111122223333:log-group:metrics:*"
  }
}

resource "aws_prometheus_alert_manager_definition" "main" {
  definition   = "alertmanager_config: |\n  route: {receiver: default}\n"
  workspace_id = aws_prometheus_workspace.main.id
}

resource "aws_prometheus_rule_group_namespace" "main" {
  data         = "groups: []\n"
  name         = "example"
  tags         = { team = "web" }
  workspace_id = aws_prometheus_workspace.main.id
}

output "id" { value = aws_prometheus_workspace.main.id }
output "rules" { value = aws_prometheus_rule_group_namespace.main.id }
