locals {
  key  = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  logs = "arn:aws:logs:us-east-1:111122223333:log-group:app"
  role = "arn:aws:iam::111122223333:role/app"
}

resource "aws_sfn_activity" "review" {
  name = "review"
  tags = { Team = "web" }
  encryption_configuration {
    type                              = "CUSTOMER_MANAGED_KMS_KEY"
    kms_key_id                        = local.key
    kms_data_key_reuse_period_seconds = 300
  }
}

resource "aws_sfn_state_machine" "orders" {
  name       = "orders"
  role_arn   = local.role
  type       = "STANDARD"
  publish    = true
  definition = jsonencode({ StartAt = "Review", States = { Review = { Type = "Task", Resource = aws_sfn_activity.review.id, End = true } } })
  tags       = { Team = "web" }
  encryption_configuration {
    type                              = "CUSTOMER_MANAGED_KMS_KEY"
    kms_key_id                        = local.key
    kms_data_key_reuse_period_seconds = 300
  }
  logging_configuration {
    level                  = "ALL"
    include_execution_data = true
    log_destination        = "${local.logs}:*"
  }
  tracing_configuration {
    enabled = true
  }
}

resource "aws_sfn_state_machine" "plain" {
  role_arn   = local.role
  definition = jsonencode({ StartAt = "Done", States = { Done = { Type = "Succeed" } } })
}

resource "aws_sfn_state_machine" "quiet" {
  role_arn   = local.role
  definition = jsonencode({ StartAt = "Done", States = { Done = { Type = "Succeed" } } })
  logging_configuration {
    log_destination = "${local.logs}:*"
  }
}

output "sfn_state_machine_quiet_revision_id" { value = aws_sfn_state_machine.quiet.revision_id }

output "sfn_state_machine_orders_state_machine_version_arn" { value = aws_sfn_state_machine.orders.state_machine_version_arn }
output "sfn_state_machine_plain_name" { value = aws_sfn_state_machine.plain.name }
