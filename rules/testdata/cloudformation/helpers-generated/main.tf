resource "random_id" "build" { byte_length = 8 }

resource "random_string" "short" {
  length  = 3
  special = false
}

resource "random_integer" "delay" {
  min     = 1
  max     = 60
  keepers = { release = "2" }
}

resource "random_shuffle" "zones" {
  input        = ["eu-west-1a", "eu-west-1b"]
  result_count = 1
  keepers      = { release = "2" }
}

resource "time_static" "born" {
  triggers = { release = "2" }
}

resource "time_static" "founded" { rfc3339 = "2020-02-29T12:00:00Z" }

resource "time_offset" "review" {
  base_rfc3339   = time_static.born.rfc3339
  triggers       = { release = "2" }
  offset_years   = 1
  offset_months  = 2
  offset_days    = 3
  offset_hours   = 4
  offset_minutes = 5
  offset_seconds = 6
}

resource "random_bytes" "salt" {
  length  = 16
  keepers = { release = "2" }
}

resource "aws_secretsmanager_secret" "salt" { recovery_window_in_days = 0 }

resource "aws_secretsmanager_secret_version" "salt" {
  secret_id     = aws_secretsmanager_secret.salt.id
  secret_string = random_bytes.salt.base64
}

resource "aws_sqs_queue" "jobs" {
  name          = "jobs-${random_string.short.result}"
  delay_seconds = random_integer.delay.result
  tags = {
    Build = "${random_id.build.hex} ${random_id.build.dec}"
    Times = "${time_static.founded.year} ${time_offset.review.rfc3339}"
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
