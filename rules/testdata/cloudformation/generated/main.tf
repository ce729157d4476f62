resource "random_id" "bucket" {
  byte_length = 6
  prefix      = "logs-"
}

resource "random_string" "queue" {
  length    = 12
  special   = false
  min_upper = 2
}

resource "random_pet" "topic" { prefix = "alerts" }

resource "random_uuid" "run" {}

resource "aws_s3_bucket" "logs" { bucket = random_id.bucket.hex }

resource "aws_sqs_queue" "jobs" {
  name = "jobs-${random_string.queue.result}"
  tags = { Run = random_uuid.run.result, Team = data.aws_ssm_parameter.team.insecure_value }
}

resource "aws_sns_topic" "alerts" { name = random_pet.topic.id }

resource "random_password" "admin" {
  length           = 20
  override_special = "!#$%"
  min_special      = 1
}

resource "aws_secretsmanager_secret" "admin" { recovery_window_in_days = 0 }

resource "aws_secretsmanager_secret_version" "admin" {
  secret_id     = aws_secretsmanager_secret.admin.id
  secret_string = jsonencode({ username = "admin", password = random_password.admin.result })
}

data "aws_ssm_parameter" "team" { name = "/org/team" }

data "aws_ssm_parameter" "master" { name = "/db/master" }

data "aws_secretsmanager_secret" "db" { name = "prod/db" }

data "aws_secretsmanager_secret_version" "db" { secret_id = data.aws_secretsmanager_secret.db.id }

locals {
  db = jsondecode(data.aws_secretsmanager_secret_version.db.secret_string)
}

resource "aws_rds_cluster" "main" {
  engine              = "aurora-postgresql"
  master_username     = local.db.username
  master_password     = data.aws_ssm_parameter.master.value
  port                = local.db["port"]
  skip_final_snapshot = true
}

output "parameter" { value = data.aws_ssm_parameter.team.arn }

resource "random_string" "short" {
  length = 6
}

data "aws_ami" "ubuntu" {
  most_recent = true
  owners      = ["099720109477"]

  filter {
    name   = "name"
    values = ["ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-amd64-server-*"]
  }
}

resource "aws_instance" "published_image" {
  ami           = data.aws_ami.ubuntu.id
  instance_type = "t3.micro"
  tags          = { Name = "web-${random_string.short.result}" }
}
