resource "aws_rds_cluster_instance" "it" {
  identifier                            = local.name # needed
  cluster_identifier                    = aws_rds_cluster.orders.id
  instance_class                        = "db.r6g.large"
  engine                                = "aurora-mysql"
  engine_version                        = "8.0.mysql_aurora.3.05.2"
  availability_zone                     = "us-east-1b"
  publicly_accessible                   = true
  promotion_tier                        = 7
  auto_minor_version_upgrade            = false
  apply_immediately                     = true
  db_parameter_group_name               = aws_db_parameter_group.tuned.name
  db_subnet_group_name                  = aws_db_subnet_group.private.name
  ca_cert_identifier                    = "rds-ca-ecc384-g1"
  custom_iam_instance_profile           = "AWSRDSCustomLedger"
  copy_tags_to_snapshot                 = true
  preferred_backup_window               = "01:00-02:00"
  preferred_maintenance_window          = "Sun:03:00-Sun:04:00"
  monitoring_interval                   = 30
  monitoring_role_arn                   = local.role_arn
  performance_insights_enabled          = true
  performance_insights_kms_key_id       = local.key_arn
  performance_insights_retention_period = 465
  tags                                  = local.tags
}

resource "aws_rds_cluster" "orders" {
  cluster_identifier      = "${local.name}-orders"
  engine                  = "aurora-mysql"
  engine_version          = "8.0.mysql_aurora.3.05.2"
  preferred_backup_window = "01:00-02:00"
  master_username         = "keeper"
  master_password         = "not-a-real-one"
}

resource "aws_db_parameter_group" "tuned" {
  name   = "${local.name}-tuned"
  family = "aurora-mysql8.0"
}

resource "aws_db_subnet_group" "private" {
  name       = "${local.name}-private"
  subnet_ids = [aws_subnet.a.id, aws_subnet.b.id]
}
