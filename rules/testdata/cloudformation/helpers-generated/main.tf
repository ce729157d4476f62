resource "random_id" "build" { byte_length = 8 }

resource "random_string" "short" {
  length  = 4
  special = false
}

resource "random_integer" "delay" {
  min = 1
  max = 60
}

resource "random_shuffle" "zones" {
  input        = ["eu-west-1a", "eu-west-1b"]
  result_count = 1
}

resource "time_static" "born" {}

resource "aws_sqs_queue" "jobs" {
  name          = "jobs-${random_string.short.result}"
  delay_seconds = random_integer.delay.result
  tags = {
    Build = "${random_id.build.hex} ${random_id.build.dec}"
    Born  = time_static.born.rfc3339
    Zone  = random_shuffle.zones.result[0]
  }
}

resource "tls_private_key" "login" { algorithm = "ED25519" }

resource "aws_key_pair" "login" {
  key_name   = "login"
  public_key = tls_private_key.login.public_key_openssh
}

resource "aws_secretsmanager_secret" "login" { recovery_window_in_days = 0 }

resource "aws_secretsmanager_secret_version" "login" {
  secret_id     = aws_secretsmanager_secret.login.id
  secret_string = tls_private_key.login.private_key_pem
}

data "aws_ssm_parameter" "subnets" { name = "/network/subnets" }

resource "aws_db_subnet_group" "main" {
  name       = "main"
  subnet_ids = split(",", data.aws_ssm_parameter.subnets.value)
}
