resource "aws_neptune_subnet_group" "main" {
  name        = "graph"
  description = "Private"
  subnet_ids  = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags        = { Team = "data" }
}

resource "aws_neptune_cluster_parameter_group" "main" {
  family      = "neptune1.3"
  description = "Graph"
  parameter {
    name  = "neptune_enable_audit_log"
    value = 1
  }
  tags = { Team = "data" }
}

resource "aws_neptune_parameter_group" "main" {
  name        = "graph"
  family      = "neptune1.3"
  description = "Graph"
  tags        = { Team = "data" }
}

resource "aws_neptune_cluster" "main" {
  cluster_identifier                    = "graph"
  engine_version                        = "1.3.2.1"
  port                                  = 8183
  backup_retention_period               = 7
  availability_zones                    = ["eu-west-1a"]
  vpc_security_group_ids                = ["sg-0a1b2c3d"]
  storage_encrypted                     = true
  kms_key_arn                           = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  copy_tags_to_snapshot                 = true
  deletion_protection                   = true
  enable_cloudwatch_logs_exports        = ["audit"]
  preferred_backup_window               = "01:00-02:00"
  preferred_maintenance_window          = "sun:03:00-sun:04:00"
  iam_database_authentication_enabled   = true
  iam_roles                             = ["arn:aws:iam::111122223333:role/service"]
  neptune_cluster_parameter_group_name  = aws_neptune_cluster_parameter_group.main.name
  neptune_instance_parameter_group_name = aws_neptune_parameter_group.main.name
  neptune_subnet_group_name             = aws_neptune_subnet_group.main.name
  serverless_v2_scaling_configuration {
    min_capacity = 1
    max_capacity = 8
  }
  tags = { Team = "data" }
}

resource "aws_neptune_cluster" "restored" {
  snapshot_identifier = "before-upgrade"
  skip_final_snapshot = true
}

resource "aws_neptune_cluster_instance" "main" {
  cluster_identifier           = aws_neptune_cluster.main.id
  instance_class               = "db.serverless"
  auto_minor_version_upgrade   = false
  availability_zone            = "eu-west-1a"
  preferred_maintenance_window = "sun:04:00-sun:05:00"
  publicly_accessible          = false
  neptune_parameter_group_name = aws_neptune_parameter_group.main.name
  neptune_subnet_group_name    = aws_neptune_subnet_group.main.name
  tags                         = { Team = "data" }
}

output "endpoint" { value = aws_neptune_cluster_instance.main.endpoint }
