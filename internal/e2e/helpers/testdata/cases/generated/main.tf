variable "release" { default = "1" }

resource "random_id" "long" {
  byte_length = 5
  prefix      = "p-"
}

resource "random_id" "twin" {
  count       = 2
  byte_length = 4
}

resource "random_string" "short" {
  length           = 7
  lower            = false
  min_numeric      = 3
  min_special      = 2
  override_special = "+"
  keepers          = { release = var.release }
}

resource "random_integer" "n" {
  min = -3
  max = -1
}

resource "random_shuffle" "s" {
  input        = ["a,1", "b", "c"]
  result_count = 4
}

resource "time_static" "born" {
  triggers = { release = var.release }
}

resource "time_offset" "later" {
  base_rfc3339  = "2023-01-30T23:00:00+02:00"
  offset_hours  = 2
  offset_months = 1
}

resource "random_password" "p" {
  length    = 12
  special   = false
  min_upper = 10
  keepers   = { release = var.release }
}

resource "aws_secretsmanager_secret" "copy" {}

resource "aws_secretsmanager_secret_version" "copy" {
  secret_id     = aws_secretsmanager_secret.copy.id
  secret_string = random_password.p.result
}

output "forms" { value = "${random_id.long.hex} ${random_id.long.dec} ${random_id.long.b64_std} ${random_id.long.id}" }
output "twins" { value = join(" ", random_id.twin[*].hex) }
output "short" { value = random_string.short.result }
output "number" { value = random_integer.n.result }
output "shuffled" { value = join(" ", random_shuffle.s.result) }
output "born" { value = "${time_static.born.rfc3339} ${time_static.born.unix}" }
output "later" { value = time_offset.later.rfc3339 }
