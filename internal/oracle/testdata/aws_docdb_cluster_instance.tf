resource "aws_docdb_cluster_instance" "it" {
  identifier                   = local.name # needed
  cluster_identifier           = "orders"
  instance_class               = "db.r6g.large"
  auto_minor_version_upgrade   = false
  availability_zone            = "us-east-1b"
  certificate_rotation_restart = "true"
  enable_performance_insights  = true
  preferred_maintenance_window = "Sun:03:00-Sun:04:00"
  ca_cert_identifier           = "rds-ca-ecc384-g1"
  apply_immediately            = true
  tags                         = local.tags
}
