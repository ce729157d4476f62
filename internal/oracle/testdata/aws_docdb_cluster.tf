resource "aws_docdb_cluster" "it" {
  cluster_identifier              = local.name # needed
  engine_version                  = "5.0.0"
  master_username                 = "keeper" # needed
  master_password                 = "not-a-real-one" # needed
  port                            = 27555
  backup_retention_period         = 12
  availability_zones              = ["us-east-1a", "us-east-1b", "us-east-1c"]
  network_type                    = "DUAL"
  vpc_security_group_ids          = ["sg-0123456789abcdef0"]
  storage_type                    = "iopt1"
  storage_encrypted               = true
  kms_key_id                      = local.key_arn
  deletion_protection             = true
  preferred_backup_window         = "01:00-02:00"
  preferred_maintenance_window    = "Sun:03:00-Sun:04:00"
  db_cluster_parameter_group_name = "tuned-cluster"
  db_subnet_group_name            = "private-data"
  enabled_cloudwatch_logs_exports = ["audit", "profiler"]
  skip_final_snapshot             = true
  tags                            = local.tags
  serverless_v2_scaling_configuration {
    min_capacity = 2.5
    max_capacity = 24
  }
}

resource "aws_docdb_cluster" "it_snapshot" {
  cluster_identifier  = local.name # needed
  snapshot_identifier = "nightly" # needed
  master_username     = "keeper"
  storage_encrypted   = true
  kms_key_id          = local.key_arn
}

resource "aws_docdb_cluster" "it_clone" {
  cluster_identifier = local.name # needed
  master_username    = "keeper"
  storage_encrypted  = true
  restore_to_point_in_time { # needed
    source_cluster_identifier  = "primary"
    restore_type               = "copy-on-write"
    use_latest_restorable_time = true # needed
  }
}
