resource "aws_secretsmanager_secret_rotation" "it" {
  secret_id           = aws_secretsmanager_secret.login.id
  rotation_lambda_arn = "arn:aws:lambda:us-east-1:123456789012:function:rotate"
  rotate_immediately  = false
  rotation_rules {
    automatically_after_days = 45 # needed
  }
}

resource "aws_secretsmanager_secret_rotation" "it_schedule" {
  secret_id = aws_secretsmanager_secret.login.id
  rotation_rules {
    schedule_expression = "rate(10 days)" # needed
    duration            = "3h"
  }
}

resource "aws_secretsmanager_secret" "login" {
  name = local.name
}
