# A literal password would become a parameter of its own in each repeated block.
resource "aws_mq_broker" "it" {
  broker_name                = local.name
  engine_type                = "ActiveMQ"
  engine_version             = "5.18"
  host_instance_type         = "mq.m5.large"
  deployment_mode            = "ACTIVE_STANDBY_MULTI_AZ"
  publicly_accessible        = true
  auto_minor_version_upgrade = true
  authentication_strategy    = "simple"
  storage_type               = "efs"
  security_groups            = ["sg-0a1b2c3d"]
  subnet_ids                 = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  tags                       = local.tags
  configuration {
    id       = "c-settings"
    revision = 12 # needed
  }
  encryption_options { # needed
    kms_key_id        = local.key_arn
    use_aws_owned_key = false
  }
  logs {
    general = true
    audit   = true
  }
  maintenance_window_start_time {
    day_of_week = "MONDAY"
    time_of_day = "03:00"
    time_zone   = "CET"
  }
  user { # needed
    username         = "shop"
    password         = aws_iam_role.main.unique_id
    console_access   = true
    groups           = ["senders"]
    replication_user = true
  }
}

resource "aws_mq_broker" "it_rabbit" {
  broker_name        = local.name
  engine_type        = "RabbitMQ"
  engine_version     = "3.13"
  host_instance_type = "mq.m5.large"
  logs {
    general = true
    audit   = false
  }
  user { # needed
    username = "shop"
    password = aws_iam_role.main.unique_id
  }
}
