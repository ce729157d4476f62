variable "password" {
  type      = string
  sensitive = true
}

resource "aws_redshift_subnet_group" "main" {
  name        = "warehouse"
  description = "Private"
  subnet_ids  = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags        = { Team = "data" }
}

resource "aws_redshift_parameter_group" "main" {
  name        = "warehouse"
  family      = "redshift-1.0"
  description = "Warehouse"
  parameter {
    name  = "require_ssl"
    value = "true"
  }
  tags = { Team = "data" }
}

resource "aws_redshift_cluster" "main" {
  cluster_identifier                   = "warehouse"
  node_type                            = "ra3.xlplus"
  number_of_nodes                      = 2
  cluster_type                         = "multi-node"
  database_name                        = "sales"
  master_username                      = "sales"
  manage_master_password               = true
  master_password_secret_kms_key_id    = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  port                                 = 5440
  publicly_accessible                  = false
  encrypted                            = true
  kms_key_id                           = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  automated_snapshot_retention_period  = 7
  allow_version_upgrade                = true
  cluster_version                      = "1.0"
  availability_zone                    = "eu-west-1a"
  cluster_parameter_group_name         = aws_redshift_parameter_group.main.name
  cluster_subnet_group_name            = aws_redshift_subnet_group.main.name
  vpc_security_group_ids               = ["sg-0a1b2c3d"]
  enhanced_vpc_routing                 = true
  iam_roles                            = ["arn:aws:iam::111122223333:role/service"]
  maintenance_track_name               = "current"
  manual_snapshot_retention_period     = 30
  preferred_maintenance_window         = "sun:03:00-sun:04:00"
  availability_zone_relocation_enabled = true
  multi_az                             = false
  tags                                 = { Team = "data" }
}

resource "aws_redshift_logging" "main" {
  cluster_identifier   = aws_redshift_cluster.main.id
  log_destination_type = "cloudwatch"
  log_exports          = ["userlog"]
}

resource "aws_redshift_cluster" "bare" {
  cluster_identifier  = "bare"
  node_type           = "ra3.large"
  master_username     = "sales"
  master_password     = var.password
  skip_final_snapshot = true
}

resource "aws_redshift_logging" "bare" {
  cluster_identifier = "bare"
  bucket_name        = "logs"
  s3_key_prefix      = "bare/"
}

resource "aws_redshift_cluster" "old" {
  cluster_identifier  = "old"
  node_type           = "ra3.large"
  master_username     = "sales"
  master_password     = var.password
  publicly_accessible = true
  elastic_ip          = "203.0.113.7"
  logging {
    enable               = true
    log_destination_type = "s3"
    bucket_name          = "logs"
    s3_key_prefix        = "old/"
    log_exports          = ["userlog"]
  }
  snapshot_copy {
    destination_region = "eu-north-1"
    grant_name         = "copies"
    retention_period   = 3
  }
}

resource "aws_redshift_cluster" "restored" {
  cluster_identifier          = "restored"
  node_type                   = "ra3.large"
  master_username             = "sales"
  master_password_wo          = var.password
  owner_account               = "444455556666"
  snapshot_identifier         = "last"
  snapshot_cluster_identifier = "other"
}

resource "aws_redshiftserverless_namespace" "main" {
  namespace_name                   = "sales"
  db_name                          = "sales"
  admin_username                   = "sales"
  manage_admin_password            = true
  admin_password_secret_kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  default_iam_role_arn             = "arn:aws:iam::111122223333:role/service"
  iam_roles                        = ["arn:aws:iam::111122223333:role/service"]
  kms_key_id                       = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  log_exports                      = ["userlog"]
  tags                             = { Team = "data" }
}

resource "aws_redshiftserverless_namespace" "test" {
  namespace_name      = "test"
  admin_username      = "test"
  admin_user_password = var.password
}

resource "aws_redshiftserverless_namespace" "stage" {
  namespace_name         = "stage"
  admin_username         = "stage"
  admin_user_password_wo = var.password
}

resource "aws_redshiftserverless_workgroup" "main" {
  workgroup_name       = "sales"
  namespace_name       = aws_redshiftserverless_namespace.main.id
  base_capacity        = 8
  max_capacity         = 64
  enhanced_vpc_routing = true
  port                 = 5439
  publicly_accessible  = false
  security_group_ids   = ["sg-0a1b2c3d"]
  subnet_ids           = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  track_name           = "current"
  config_parameter {
    parameter_key   = "require_ssl"
    parameter_value = "true"
  }
  price_performance_target {
    enabled = true
    level   = 50
  }
  tags = { Team = "data" }
}

output "endpoint" { value = aws_redshift_cluster.main.endpoint }
output "workgroup" { value = aws_redshiftserverless_workgroup.main.endpoint[0].address }
