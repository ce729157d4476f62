variable "password" {
  type      = string
  sensitive = true
}

resource "aws_docdb_subnet_group" "main" {
  name        = "docs"
  description = "Private"
  subnet_ids  = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags        = { Team = "data" }
}

resource "aws_docdb_cluster_parameter_group" "main" {
  name        = "docs"
  family      = "docdb5.0"
  description = "Docs"
  parameter {
    name  = "tls"
    value = "enabled"
  }
  tags = { Team = "data" }
}

resource "aws_docdb_cluster" "main" {
  cluster_identifier              = "docs"
  engine                          = "docdb"
  engine_version                  = "5.0.0"
  master_username                 = "docs"
  master_password                 = var.password
  port                            = 27018
  backup_retention_period         = 7
  availability_zones              = ["eu-west-1a"]
  network_type                    = "IPV4"
  vpc_security_group_ids          = ["sg-0a1b2c3d"]
  storage_type                    = "standard"
  storage_encrypted               = true
  kms_key_id                      = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  deletion_protection             = true
  global_cluster_identifier       = "world"
  preferred_backup_window         = "01:00-02:00"
  preferred_maintenance_window    = "sun:03:00-sun:04:00"
  db_cluster_parameter_group_name = aws_docdb_cluster_parameter_group.main.name
  db_subnet_group_name            = aws_docdb_subnet_group.main.name
  enabled_cloudwatch_logs_exports = ["audit"]
  serverless_v2_scaling_configuration {
    min_capacity = 0.5
    max_capacity = 4
  }
  tags = { Team = "data" }
}

resource "aws_docdb_cluster" "bare" {
  master_username             = "docs"
  manage_master_user_password = true
  skip_final_snapshot         = true
}

resource "aws_docdb_cluster" "restored" {
  snapshot_identifier = "before-upgrade"
  master_password_wo  = var.password
}

resource "aws_docdb_cluster" "earlier" {
  restore_to_point_in_time {
    source_cluster_identifier = "other"
    restore_type              = "full-copy"
    restore_to_time           = "2026-01-01T00:00:00Z"
  }
}

resource "aws_docdb_cluster" "latest" {
  restore_to_point_in_time {
    source_cluster_identifier  = "other"
    use_latest_restorable_time = true
  }
}

resource "aws_docdb_cluster_instance" "main" {
  identifier_prefix            = "docs-"
  cluster_identifier           = aws_docdb_cluster.main.id
  instance_class               = "db.r6g.large"
  auto_minor_version_upgrade   = true
  availability_zone            = "eu-west-1a"
  certificate_rotation_restart = "true"
  enable_performance_insights  = true
  preferred_maintenance_window = "sun:04:00-sun:05:00"
  ca_cert_identifier           = "rds-ca-rsa2048-g1"
  tags                         = { Team = "data" }
}

output "arn" { value = aws_docdb_cluster.main.arn }
