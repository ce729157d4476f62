resource "aws_docdb_cluster_parameter_group" "it" {
  name        = local.name
  family      = "docdb5.0"
  description = "Without TLS"
  tags        = local.tags
  parameter {
    name         = "tls"
    value        = "disabled"
    apply_method = "pending-reboot"
  }
}
