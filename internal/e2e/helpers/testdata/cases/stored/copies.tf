resource "random_password" "p" { length = 16 }

data "aws_secretsmanager_secret_version" "db" { secret_id = "prod/db" }

data "aws_ssm_parameter" "token" { name = "/app/token" }

locals {
  db = jsondecode(data.aws_secretsmanager_secret_version.db.secret_string)
}

resource "aws_ssm_parameter" "url" {
  name  = "/app/url"
  type  = "SecureString"
  value = "db://${local.db.user}:${random_password.p.result}@host:${local.db.port}/?${data.aws_ssm_parameter.token.value}"
}
