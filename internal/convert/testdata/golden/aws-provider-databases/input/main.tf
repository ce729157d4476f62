provider "aws" {
  region = "us-west-2"
}

resource "aws_kms_key" "data" {
  enable_key_rotation     = false
  rotation_period_in_days = 120
}

resource "aws_kms_alias" "data" {
  name          = "alias/data"
  target_key_id = aws_kms_key.data.arn
}

resource "aws_db_instance" "orders" {
  engine                      = "MySQL"
  instance_class              = "db.t4g.small"
  allocated_storage           = 30
  username                    = "keeper"
  manage_master_user_password = true
  port                        = 0
  storage_throughput          = 0
  maintenance_window          = "Tue:01:00-Tue:02:00"
  final_snapshot_identifier   = "orders-last"
}

resource "aws_db_instance" "restored" {
  engine                    = "mysql"
  instance_class            = "db.t4g.small"
  snapshot_identifier       = "orders-nightly"
  db_name                   = "orders"
  kms_key_id                = aws_kms_key.data.arn
  skip_final_snapshot       = true
  final_snapshot_identifier = "never-taken"
}

resource "aws_db_instance" "nearby" {
  instance_class      = "db.t4g.small"
  replicate_source_db = aws_db_instance.orders.arn
  kms_key_id          = aws_kms_key.data.arn
}

resource "aws_db_instance" "from_abroad" {
  instance_class      = "db.t4g.small"
  replicate_source_db = "arn:aws:rds:eu-north-1:210987654321:db:ledger"
  kms_key_id          = aws_kms_key.data.arn
}

resource "aws_rds_cluster" "reports" {
  engine                      = "aurora-postgresql"
  master_username             = "keeper"
  manage_master_user_password = true
  port                        = 0
  backup_retention_period     = 0
}

resource "aws_rds_cluster" "restored" {
  engine              = "aurora-mysql"
  snapshot_identifier = "reports-nightly"
}

resource "aws_elasticache_subnet_group" "sessions" {
  name       = "Session-Subnets"
  subnet_ids = ["subnet-0123456789abcdef0"]
}

resource "aws_elasticache_replication_group" "sessions" {
  replication_group_id = "Sessions"
  description          = "Sessions"
  node_type            = "cache.t4g.small"
  subnet_group_name    = aws_elasticache_subnet_group.sessions.name
  port                 = 0
}

output "read_back" {
  value = join(" ", [
    aws_db_instance.orders.engine,
    aws_db_instance.orders.maintenance_window,
    aws_elasticache_replication_group.sessions.replication_group_id,
    aws_elasticache_replication_group.sessions.port,
    aws_kms_alias.data.target_key_id,
  ])
}

output "subnet_group_id" {
  value = aws_elasticache_subnet_group.sessions.id
}
