variable "api_key" {
  type = string
}

variable "token" {
  type      = string
  ephemeral = true
}

resource "aws_secretsmanager_secret" "api" {
  name                    = "shop/api"
  description             = "Gateway key"
  kms_key_id              = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  recovery_window_in_days = 0
  policy                  = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "secretsmanager:GetSecretValue", Resource = "*" }] })
  replica {
    region     = "eu-west-1"
    kms_key_id = "alias/secrets"
  }
  tags = { team = "platform" }
}

resource "aws_secretsmanager_secret" "token" {
  name_prefix = "token-"
}

resource "aws_secretsmanager_secret_version" "api" {
  secret_id      = aws_secretsmanager_secret.api.id
  secret_string  = jsonencode({ key = var.api_key })
  version_stages = ["AWSCURRENT"]
}

resource "aws_secretsmanager_secret_version" "token" {
  secret_id                = aws_secretsmanager_secret.token.arn
  secret_string_wo         = var.token
  secret_string_wo_version = 1
}

resource "aws_secretsmanager_secret_policy" "token" {
  secret_arn          = aws_secretsmanager_secret.token.arn
  block_public_policy = true
  policy              = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "secretsmanager:GetSecretValue", Resource = "*" }] })
}

resource "aws_secretsmanager_secret_rotation" "api" {
  secret_id           = aws_secretsmanager_secret.api.id
  rotation_lambda_arn = "arn:aws:lambda:us-east-1:111122223333:function:hook"
  rotation_rules {
    automatically_after_days = 30
  }
}

resource "aws_secretsmanager_secret_rotation" "token" {
  secret_id           = aws_secretsmanager_secret.token.id
  rotation_lambda_arn = "arn:aws:lambda:us-east-1:111122223333:function:hook"
  rotate_immediately  = false
  rotation_rules {
    schedule_expression = "rate(10 days)"
    duration            = "3h"
  }
}

output "token" {
  value = "${aws_secretsmanager_secret.token.name} ${aws_secretsmanager_secret_version.token.arn}"
}
