resource "aws_db_instance" "it" {
  identifier                            = local.name # needed
  instance_class                        = "db.m6g.large"
  engine                                = "postgres" # needed
  engine_version                        = "16.3"
  engine_lifecycle_support              = "open-source-rds-extended-support-disabled"
  license_model                         = "postgresql-license"
  allocated_storage                     = 400 # needed
  max_allocated_storage                 = 900
  storage_type                          = "gp3"
  storage_throughput                    = 510
  iops                                  = 12500
  dedicated_log_volume                  = true
  storage_encrypted                     = true
  kms_key_id                            = local.key_arn
  db_name                               = "orders"
  username                              = "keeper" # needed
  password                              = "not-a-real-one" # needed
  iam_database_authentication_enabled   = true
  port                                  = 5544
  network_type                          = "DUAL"
  multi_az                              = true
  publicly_accessible                   = true
  vpc_security_group_ids                = ["sg-0123456789abcdef0"]
  ca_cert_identifier                    = "rds-ca-ecc384-g1"
  backup_retention_period               = 12
  backup_window                         = "01:00-02:00"
  maintenance_window                    = "Sun:03:00-Sun:04:00"
  backup_target                         = "region"
  copy_tags_to_snapshot                 = true
  delete_automated_backups              = false
  deletion_protection                   = true
  allow_major_version_upgrade           = true
  auto_minor_version_upgrade            = false
  apply_immediately                     = true
  enabled_cloudwatch_logs_exports       = ["postgresql", "upgrade"]
  monitoring_interval                   = 30
  monitoring_role_arn                   = local.role_arn
  database_insights_mode                = "advanced"
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = "arn:aws:kms:us-east-1:123456789012:key/insights"
  performance_insights_retention_period = 465
  domain                                = "d-1234567890"
  domain_iam_role_name                  = "directory-access"
  skip_final_snapshot                   = true
  tags                                  = local.tags
}

resource "aws_db_instance" "it_oracle" {
  identifier                    = local.name # needed
  instance_class                = "db.m5.large"
  engine                        = "Oracle-EE" # needed
  allocated_storage             = 50 # needed
  username                      = "keeper" # needed
  manage_master_user_password   = true # needed
  master_user_secret_kms_key_id = local.key_arn
  availability_zone             = "us-east-1b"
  db_subnet_group_name          = "private-data"
  parameter_group_name          = "tuned-oracle"
  option_group_name             = "audit-options"
  character_set_name            = "AL32UTF8"
  nchar_character_set_name      = "UTF8"
  timezone                      = "UTC"
  custom_iam_instance_profile   = "AWSRDSCustomLedger"
  domain_fqdn                   = "corp.example.com"
  domain_ou                     = "OU=Data,DC=corp"
  domain_auth_secret_arn        = "arn:aws:secretsmanager:us-east-1:123456789012:secret:join-AbCdEf"
  domain_dns_ips                = ["10.0.0.10", "10.0.0.11"]
}

resource "aws_db_instance" "it_replica" {
  identifier          = local.name # needed
  instance_class      = "db.m6g.large"
  replicate_source_db = "arn:aws:rds:eu-west-1:123456789012:db:primary" # needed
  engine              = "mariadb"
  engine_version      = "10.11.9"
  allocated_storage   = 450
  storage_type        = "gp3"
  storage_encrypted   = true
  kms_key_id          = local.key_arn
  port                = 5544
  multi_az            = true
  timezone            = "UTC"
}

resource "aws_db_instance" "it_snapshot" {
  identifier               = local.name # needed
  instance_class           = "db.m6g.large"
  snapshot_identifier      = "nightly" # needed
  engine                   = "postgres"
  db_name                  = "orders"
  username                 = "keeper"
  storage_encrypted        = true
  kms_key_id               = local.key_arn
  port                     = 5544
  timezone                 = "UTC"
  nchar_character_set_name = "UTF8"
}

resource "aws_db_instance" "it_moment" {
  identifier     = local.name # needed
  instance_class = "db.m6g.large"
  kms_key_id     = local.key_arn
  restore_to_point_in_time { # needed
    source_db_instance_identifier = "primary" # needed
    restore_time                  = "2024-03-04T05:06:07Z" # needed
  }
}
