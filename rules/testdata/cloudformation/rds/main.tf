variable "password" {
  type      = string
  sensitive = true
}

resource "aws_db_subnet_group" "main" {
  name_prefix = "shop-"
  description = "Private"
  subnet_ids  = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags        = { Team = "data" }
}

resource "aws_db_parameter_group" "main" {
  name        = "shop"
  family      = "mysql8.0"
  description = "Shop"
  parameter {
    name         = "max_connections"
    value        = 200
    apply_method = "pending-reboot"
  }
  parameter {
    name  = "sql_mode"
    value = ""
  }
  tags = { Team = "data" }
}

resource "aws_db_parameter_group" "bare" {
  family = "mysql8.0"
}

resource "aws_db_option_group" "main" {
  name                     = "shop"
  engine_name              = "mysql"
  major_engine_version     = "8.0"
  option_group_description = "Shop"
  option {
    option_name                    = "MEMCACHED"
    port                           = 11211
    version                        = "1"
    vpc_security_group_memberships = ["sg-0a1b2c3d"]
    db_security_group_memberships  = ["default"]
    option_settings {
      name  = "CHUNK_SIZE"
      value = "32"
    }
  }
  tags = { Team = "data" }
}

resource "aws_db_instance" "main" {
  identifier                            = "shop"
  engine                                = "mysql"
  engine_version                        = "8.0.42"
  engine_lifecycle_support              = "open-source-rds-extended-support-disabled"
  instance_class                        = "db.m5.large"
  allocated_storage                     = 400
  max_allocated_storage                 = 800
  storage_type                          = "gp3"
  iops                                  = 12000
  storage_throughput                    = 500
  dedicated_log_volume                  = false
  storage_encrypted                     = true
  kms_key_id                            = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  db_name                               = "shop"
  username                              = "shop"
  manage_master_user_password           = true
  master_user_secret_kms_key_id         = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  iam_database_authentication_enabled   = true
  port                                  = 3307
  network_type                          = "IPV4"
  multi_az                              = true
  publicly_accessible                   = false
  db_subnet_group_name                  = aws_db_subnet_group.main.name
  vpc_security_group_ids                = ["sg-0a1b2c3d"]
  parameter_group_name                  = aws_db_parameter_group.main.name
  option_group_name                     = aws_db_option_group.main.id
  ca_cert_identifier                    = "rds-ca-rsa2048-g1"
  backup_retention_period               = 7
  backup_window                         = "01:00-02:00"
  backup_target                         = "region"
  maintenance_window                    = "sun:03:00-sun:04:00"
  copy_tags_to_snapshot                 = true
  delete_automated_backups              = false
  deletion_protection                   = true
  allow_major_version_upgrade           = false
  auto_minor_version_upgrade            = false
  apply_immediately                     = true
  enabled_cloudwatch_logs_exports       = ["error"]
  monitoring_interval                   = 60
  monitoring_role_arn                   = "arn:aws:iam::111122223333:role/service"
  database_insights_mode                = "standard"
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  performance_insights_retention_period = 7
  skip_final_snapshot                   = true
  tags                                  = { Team = "data" }
  lifecycle { prevent_destroy = true }
}

resource "aws_db_instance" "old" {
  identifier_prefix   = "old-"
  engine              = "postgres"
  instance_class      = "db.t3.micro"
  allocated_storage   = 20
  name                = "shop"
  username            = "shop"
  password            = var.password
  skip_final_snapshot = true
}

resource "aws_db_instance" "oracle" {
  engine                    = "oracle-ee"
  license_model             = "bring-your-own-license"
  instance_class            = "db.m5.large"
  allocated_storage         = 100
  username                  = "shop"
  password_wo               = var.password
  password_wo_version       = 1
  availability_zone         = "eu-west-1a"
  character_set_name        = "AL32UTF8"
  nchar_character_set_name  = "UTF8"
  domain                    = "d-1234567890"
  domain_iam_role_name      = "directory"
  final_snapshot_identifier = "last"
}

resource "aws_db_instance" "restored" {
  instance_class              = "db.m5.large"
  snapshot_identifier         = "before-upgrade"
  username                    = "shop"
  storage_encrypted           = true
  timezone                    = "UTC"
  custom_iam_instance_profile = "AWSRDSCustomProfile"
  domain_fqdn                 = "corp.example.com"
  domain_ou                   = "OU=db,DC=corp"
  domain_auth_secret_arn      = "arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf"
  domain_dns_ips              = ["10.0.0.2", "10.0.1.2"]
}

resource "aws_db_instance" "replica" {
  instance_class      = "db.m5.large"
  replicate_source_db = aws_db_instance.oracle.identifier
  replica_mode        = "mounted"
  skip_final_snapshot = true
}

resource "aws_db_instance" "latest" {
  instance_class = "db.m5.large"
  restore_to_point_in_time {
    source_db_instance_identifier = "other"
    use_latest_restorable_time    = true
  }
}

resource "aws_db_instance" "earlier" {
  instance_class = "db.m5.large"
  restore_to_point_in_time {
    source_dbi_resource_id                   = "db-ABCDEFGHIJKL"
    restore_time                             = "2026-01-01T00:00:00Z"
    source_db_instance_automated_backups_arn = "arn:aws:rds:eu-west-1:111122223333:auto-backup:ab-abcdef"
  }
}

resource "aws_db_instance_role_association" "oracle" {
  db_instance_identifier = aws_db_instance.oracle.identifier
  feature_name           = "S3_INTEGRATION"
  role_arn               = "arn:aws:iam::111122223333:role/service"
}

resource "aws_db_event_subscription" "main" {
  name             = "shop"
  sns_topic        = "arn:aws:sns:eu-west-1:111122223333:alerts"
  enabled          = true
  source_type      = "db-instance"
  source_ids       = [aws_db_instance.oracle.id, "other"]
  event_categories = ["failure"]
  tags             = { Team = "data" }
}

resource "aws_db_proxy" "main" {
  name                           = "shop"
  engine_family                  = "MYSQL"
  role_arn                       = "arn:aws:iam::111122223333:role/service"
  debug_logging                  = false
  default_auth_scheme            = "NONE"
  endpoint_network_type          = "IPV4"
  target_connection_network_type = "IPV4"
  idle_client_timeout            = 900
  require_tls                    = true
  vpc_security_group_ids         = ["sg-0a1b2c3d"]
  vpc_subnet_ids                 = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  auth {
    auth_scheme               = "SECRETS"
    client_password_auth_type = "MYSQL_NATIVE_PASSWORD"
    description               = "Shop"
    iam_auth                  = "DISABLED"
    secret_arn                = "arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf"
  }
  tags = { Team = "data" }
}

resource "aws_db_proxy_default_target_group" "main" {
  db_proxy_name = aws_db_proxy.main.name
  connection_pool_config {
    connection_borrow_timeout    = 60
    max_connections_percent      = 90
    max_idle_connections_percent = 10
    init_query                   = "SET x=1"
    session_pinning_filters      = ["EXCLUDE_VARIABLE_SETS"]
  }
}

resource "aws_db_proxy_target" "main" {
  db_proxy_name          = aws_db_proxy.main.name
  target_group_name      = aws_db_proxy_default_target_group.main.name
  db_instance_identifier = aws_db_instance.main.id
}

resource "aws_db_proxy_default_target_group" "other" {
  db_proxy_name = "other"
}

resource "aws_db_proxy_target" "other" {
  db_proxy_name         = "other"
  target_group_name     = "default"
  db_cluster_identifier = aws_rds_cluster.main.id
}

resource "aws_db_proxy_endpoint" "read" {
  db_proxy_name          = aws_db_proxy.main.name
  db_proxy_endpoint_name = "read"
  target_role            = "READ_ONLY"
  vpc_security_group_ids = ["sg-0a1b2c3d"]
  vpc_subnet_ids         = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags                   = { Team = "data" }
}

resource "aws_rds_global_cluster" "main" {
  global_cluster_identifier = "world"
  engine                    = "aurora-postgresql"
  engine_version            = "16.8"
  engine_lifecycle_support  = "open-source-rds-extended-support"
  storage_encrypted         = true
  deletion_protection       = true
  tags                      = { Team = "data" }
}

resource "aws_rds_global_cluster" "adopted" {
  global_cluster_identifier    = "adopted"
  source_db_cluster_identifier = "arn:aws:rds:eu-west-1:111122223333:cluster:other"
}

resource "aws_rds_cluster_parameter_group" "main" {
  name        = "shop"
  family      = "aurora-postgresql16"
  description = "Shop"
  tags        = { Team = "data" }
}

resource "aws_rds_cluster" "main" {
  cluster_identifier                  = "aurora"
  engine                              = "aurora-postgresql"
  engine_mode                         = "provisioned"
  engine_version                      = "16.8"
  engine_lifecycle_support            = "open-source-rds-extended-support"
  cluster_scalability_type            = "standard"
  database_name                       = "shop"
  master_username                     = "shop"
  master_password                     = var.password
  iam_database_authentication_enabled = true
  iam_roles                           = ["arn:aws:iam::111122223333:role/export"]
  storage_encrypted                   = true
  kms_key_id                          = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  availability_zones                  = ["eu-west-1a", "eu-west-1b", "eu-west-1c"]
  network_type                        = "IPV4"
  vpc_security_group_ids              = ["sg-0a1b2c3d"]
  db_cluster_parameter_group_name     = aws_rds_cluster_parameter_group.main.name
  db_instance_parameter_group_name    = "instances"
  db_subnet_group_name                = aws_db_subnet_group.main.id
  backup_retention_period             = 7
  preferred_backup_window             = "01:00-02:00"
  preferred_maintenance_window        = "sun:03:00-sun:04:00"
  copy_tags_to_snapshot               = true
  delete_automated_backups            = true
  deletion_protection                 = true
  domain                              = "d-1234567890"
  domain_iam_role_name                = "directory"
  enable_local_write_forwarding       = true
  enable_http_endpoint                = true
  global_cluster_identifier           = aws_rds_global_cluster.main.id
  enabled_cloudwatch_logs_exports     = ["postgresql"]
  serverlessv2_scaling_configuration {
    min_capacity             = 0
    max_capacity             = 4
    seconds_until_auto_pause = 600
  }
  tags = { Team = "data" }
}

resource "aws_rds_cluster" "zonal" {
  cluster_identifier_prefix             = "zonal-"
  engine                                = "mysql"
  db_cluster_instance_class             = "db.m6gd.large"
  allocated_storage                     = 100
  storage_type                          = "io1"
  iops                                  = 1000
  port                                  = 3307
  master_username                       = "shop"
  manage_master_user_password           = true
  master_user_secret_kms_key_id         = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  monitoring_interval                   = 60
  monitoring_role_arn                   = "arn:aws:iam::111122223333:role/service"
  database_insights_mode                = "standard"
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  performance_insights_retention_period = 7
  skip_final_snapshot                   = true
}

resource "aws_rds_cluster" "paused" {
  engine              = "aurora-mysql"
  engine_mode         = "serverless"
  snapshot_identifier = "before-upgrade"
  master_password_wo  = var.password
  scaling_configuration {
    auto_pause               = true
    min_capacity             = 2
    max_capacity             = 4
    seconds_before_timeout   = 60
    seconds_until_auto_pause = 600
    timeout_action           = "RollbackCapacityChange"
  }
}

resource "aws_rds_cluster" "clone" {
  engine           = "aurora-mysql"
  backtrack_window = 3600
  restore_to_point_in_time {
    source_cluster_identifier  = "other"
    restore_type               = "copy-on-write"
    use_latest_restorable_time = true
  }
}

resource "aws_rds_cluster" "earlier" {
  engine       = "aurora-mysql"
  db_system_id = "system"
  restore_to_point_in_time {
    source_cluster_resource_id = "cluster-ABCDEF"
    restore_to_time            = "2026-01-01T00:00:00Z"
  }
}

resource "aws_rds_cluster" "follower" {
  engine                         = "aurora-mysql"
  replication_source_identifier  = "arn:aws:rds:us-east-1:111122223333:cluster:other"
  source_region                  = "us-east-1"
  enable_global_write_forwarding = false
}

resource "aws_rds_cluster_role_association" "main" {
  db_cluster_identifier = aws_rds_cluster.main.id
  feature_name          = "s3Import"
  role_arn              = "arn:aws:iam::111122223333:role/service"
}

resource "aws_rds_cluster_instance" "writer" {
  identifier         = "writer"
  cluster_identifier = aws_rds_cluster.main.id
  instance_class     = "db.serverless"
  engine             = aws_rds_cluster.main.engine
  engine_version     = aws_rds_cluster.main.engine_version
}

resource "aws_rds_cluster_instance" "reader" {
  cluster_identifier                    = aws_rds_cluster.main.id
  instance_class                        = "db.r6g.large"
  engine                                = "aurora-postgresql"
  availability_zone                     = "eu-west-1b"
  publicly_accessible                   = false
  promotion_tier                        = 2
  auto_minor_version_upgrade            = false
  apply_immediately                     = true
  db_parameter_group_name               = "instances"
  db_subnet_group_name                  = aws_db_subnet_group.main.name
  ca_cert_identifier                    = "rds-ca-rsa2048-g1"
  custom_iam_instance_profile           = "AWSRDSCustomProfile"
  preferred_backup_window               = "01:00-02:00"
  preferred_maintenance_window          = "sun:04:00-sun:05:00"
  monitoring_interval                   = 60
  monitoring_role_arn                   = "arn:aws:iam::111122223333:role/service"
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  performance_insights_retention_period = 7
  tags                                  = { Team = "data" }
}

output "id" { value = aws_db_instance.main.id }
output "old_id" { value = aws_db_instance.old.id }
output "endpoint" { value = aws_db_instance.main.endpoint }
output "secret" { value = aws_db_instance.main.master_user_secret[0].secret_arn }
output "reader" { value = aws_rds_cluster.main.reader_endpoint }
