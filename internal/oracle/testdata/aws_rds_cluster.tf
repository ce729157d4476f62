resource "aws_rds_cluster" "it" {
  cluster_identifier                    = local.name # needed
  engine                                = "aurora-mysql"
  engine_version                        = "8.0.mysql_aurora.3.05.2"
  engine_lifecycle_support              = "open-source-rds-extended-support-disabled"
  cluster_scalability_type              = "standard"
  database_name                         = "orders"
  master_username                       = "keeper" # needed
  master_password                       = "not-a-real-one" # needed
  iam_database_authentication_enabled   = true
  storage_type                          = "aurora-iopt1"
  storage_encrypted                     = true
  kms_key_id                            = local.key_arn
  availability_zones                    = ["us-east-1a", "us-east-1b", "us-east-1c"]
  network_type                          = "DUAL"
  port                                  = 3344
  vpc_security_group_ids                = ["sg-0123456789abcdef0"]
  db_cluster_parameter_group_name       = "tuned-cluster"
  db_instance_parameter_group_name      = "tuned-instance"
  backup_retention_period               = 12
  backtrack_window                      = 7200
  preferred_backup_window               = "01:00-02:00"
  preferred_maintenance_window          = "Sun:03:00-Sun:04:00"
  copy_tags_to_snapshot                 = true
  delete_automated_backups              = false
  deletion_protection                   = true
  domain                                = "d-1234567890"
  domain_iam_role_name                  = "directory-access"
  enable_local_write_forwarding         = true
  enable_http_endpoint                  = true
  enabled_cloudwatch_logs_exports       = ["audit", "error"]
  monitoring_interval                   = 30
  monitoring_role_arn                   = local.role_arn
  database_insights_mode                = "advanced"
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = "arn:aws:kms:us-east-1:123456789012:key/insights"
  performance_insights_retention_period = 465
  skip_final_snapshot                   = true
  tags                                  = local.tags
  serverlessv2_scaling_configuration {
    min_capacity             = 0
    max_capacity             = 24
    seconds_until_auto_pause = 900
  }
}

resource "aws_rds_cluster" "it_multi_az" {
  cluster_identifier            = local.name # needed
  engine                        = "postgres"
  db_cluster_instance_class     = "db.m6gd.large"
  allocated_storage             = 200
  storage_type                  = "io1"
  iops                          = 3000
  db_subnet_group_name          = "private-data"
  master_username               = "keeper" # needed
  manage_master_user_password   = true # needed
  master_user_secret_kms_key_id = local.key_arn
}

resource "aws_rds_cluster" "it_serverless" {
  cluster_identifier           = local.name # needed
  engine                       = "aurora-postgresql"
  engine_mode                  = "serverless" # needed
  iam_roles                    = ["arn:aws:iam::123456789012:role/export"]
  preferred_maintenance_window = "Sun:03:00-Sun:04:00"
  master_username              = "keeper" # needed
  master_password              = "not-a-real-one" # needed
  scaling_configuration { # needed
    auto_pause               = false
    min_capacity             = 2
    max_capacity             = 32
    seconds_before_timeout   = 120
    seconds_until_auto_pause = 900
    timeout_action           = "ForceApplyCapacityChange"
  }
}

resource "aws_rds_cluster" "it_snapshot" {
  cluster_identifier  = local.name # needed
  engine              = "aurora-postgresql"
  snapshot_identifier = "nightly" # needed
  master_username     = "keeper"
  storage_encrypted   = true
  kms_key_id          = local.key_arn
}

resource "aws_rds_cluster" "it_clone" {
  cluster_identifier = local.name # needed
  engine             = "aurora-postgresql"
  engine_version     = "16.4"
  database_name      = "orders"
  storage_encrypted  = true
  restore_to_point_in_time { # needed
    source_cluster_identifier  = "primary" # needed
    restore_type               = "copy-on-write"
    use_latest_restorable_time = true # needed
  }
}

resource "aws_rds_cluster" "it_secondary" {
  cluster_identifier             = local.name # needed
  engine                         = "aurora-postgresql"
  global_cluster_identifier      = "worldwide" # needed
  replication_source_identifier  = "arn:aws:rds:eu-west-1:123456789012:cluster:primary"
  enable_global_write_forwarding = true
}
