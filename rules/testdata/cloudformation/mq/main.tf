variable "password" { sensitive = true }

resource "aws_mq_configuration" "main" {
  name                    = "main"
  description             = "main"
  engine_type             = "ActiveMQ"
  engine_version          = "5.18"
  authentication_strategy = "simple"
  data                    = "<broker/>"
  tags                    = { team = "web" }
}

resource "aws_mq_broker" "main" {
  broker_name                = "main"
  engine_type                = "ActiveMQ"
  engine_version             = "5.18"
  host_instance_type         = "mq.m5.large"
  deployment_mode            = "ACTIVE_STANDBY_MULTI_AZ"
  publicly_accessible        = false
  auto_minor_version_upgrade = true
  authentication_strategy    = "simple"
  storage_type               = "efs"
  security_groups            = ["sg-0a1b2c3d"]
  subnet_ids                 = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  configuration {
    id       = aws_mq_configuration.main.id
    revision = aws_mq_configuration.main.latest_revision
  }
  encryption_options {
    kms_key_id        = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    use_aws_owned_key = false
  }
  logs {
    general = true
    audit   = true
  }
  maintenance_window_start_time {
    day_of_week = "MONDAY"
    time_of_day = "03:00"
    time_zone   = "UTC"
  }
  user {
    username         = "app"
    password         = var.password
    console_access   = true
    groups           = ["apps"]
    replication_user = false
  }
  tags = { team = "web" }
}
