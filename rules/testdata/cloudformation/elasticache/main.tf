variable "token" {
  type      = string
  sensitive = true
}

resource "aws_elasticache_subnet_group" "main" {
  name        = "cache"
  description = "Private"
  subnet_ids  = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  tags        = { Team = "data" }
}

resource "aws_elasticache_parameter_group" "main" {
  name        = "cache"
  family      = "redis7"
  description = "Cache"
  parameter {
    name  = "maxmemory-policy"
    value = "allkeys-lru"
  }
  tags = { Team = "data" }
}

resource "aws_elasticache_cluster" "redis" {
  cluster_id                 = "redis"
  engine                     = "redis"
  engine_version             = "7.1"
  node_type                  = "cache.t4g.micro"
  parameter_group_name       = aws_elasticache_parameter_group.main.name
  subnet_group_name          = aws_elasticache_subnet_group.main.name
  security_group_ids         = ["sg-0a1b2c3d"]
  availability_zone          = "eu-west-1a"
  auto_minor_version_upgrade = "false"
  maintenance_window         = "sun:03:00-sun:04:00"
  port                       = 6380
  ip_discovery               = "ipv4"
  network_type               = "ipv4"
  notification_topic_arn     = "arn:aws:sns:eu-west-1:111122223333:alerts"
  snapshot_arns              = ["arn:aws:s3:::seeds/cache.rdb"]
  snapshot_name              = "seed"
  snapshot_retention_limit   = 3
  snapshot_window            = "01:00-02:00"
  final_snapshot_identifier  = "last"
  log_delivery_configuration {
    destination      = "cache"
    destination_type = "cloudwatch-logs"
    log_format       = "json"
    log_type         = "slow-log"
  }
  tags = { Team = "data" }
}

resource "aws_elasticache_cluster" "memcached" {
  cluster_id                   = "memcached"
  engine                       = "memcached"
  node_type                    = "cache.t4g.micro"
  num_cache_nodes              = 2
  az_mode                      = "cross-az"
  preferred_availability_zones = ["eu-west-1a", "eu-west-1b"]
  transit_encryption_enabled   = true
}

resource "aws_elasticache_replication_group" "main" {
  replication_group_id        = "main"
  description                 = "Sessions"
  engine                      = "redis"
  engine_version              = "7.1"
  node_type                   = "cache.t4g.small"
  num_cache_clusters          = 2
  preferred_cache_cluster_azs = ["eu-west-1a", "eu-west-1b"]
  automatic_failover_enabled  = true
  multi_az_enabled            = true
  auto_minor_version_upgrade  = true
  data_tiering_enabled        = false
  at_rest_encryption_enabled  = true
  kms_key_id                  = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  transit_encryption_enabled  = true
  transit_encryption_mode     = "required"
  auth_token                  = var.token
  security_group_ids          = ["sg-0a1b2c3d"]
  parameter_group_name        = aws_elasticache_parameter_group.main.id
  subnet_group_name           = aws_elasticache_subnet_group.main.name
  maintenance_window          = "sun:03:00-sun:04:00"
  port                        = 6380
  ip_discovery                = "ipv4"
  network_type                = "ipv4"
  notification_topic_arn      = "arn:aws:sns:eu-west-1:111122223333:alerts"
  snapshot_arns               = ["arn:aws:s3:::seeds/cache.rdb"]
  snapshot_name               = "seed"
  snapshot_retention_limit    = 3
  snapshot_window             = "01:00-02:00"
  log_delivery_configuration {
    destination      = "cache"
    destination_type = "kinesis-firehose"
    log_format       = "text"
    log_type         = "engine-log"
  }
  tags = { Team = "data" }
}

resource "aws_elasticache_replication_group" "sharded" {
  replication_group_id       = "sharded"
  description                = "Shards"
  engine                     = "valkey"
  node_type                  = "cache.t4g.small"
  cluster_mode               = "enabled"
  num_node_groups            = 2
  replicas_per_node_group    = 1
  automatic_failover_enabled = true
  transit_encryption_enabled = true
  user_group_ids             = [aws_elasticache_user_group.main.id]
}

resource "aws_elasticache_replication_group" "placed" {
  replication_group_id       = "placed"
  description                = "Placed"
  node_type                  = "cache.t4g.small"
  num_node_groups            = 1
  automatic_failover_enabled = true
  node_group_configuration {
    node_group_id              = "0001"
    primary_availability_zone  = "eu-west-1a"
    replica_availability_zones = ["eu-west-1b"]
    replica_count              = 1
    slots                      = "0-16383"
  }
}

resource "aws_elasticache_replication_group" "secondary" {
  replication_group_id        = "secondary"
  description                 = "Secondary"
  global_replication_group_id = "ldgnf-world"
}

resource "aws_elasticache_replication_group" "old" {
  replication_group_id          = "old"
  replication_group_description = "Old"
  node_type                     = "cache.t3.small"
  number_cache_clusters         = 1
  availability_zones            = ["eu-west-1a"]
}

resource "aws_elasticache_replication_group" "old_sharded" {
  replication_group_id          = "old-sharded"
  replication_group_description = "Old"
  node_type                     = "cache.t3.small"
  automatic_failover_enabled    = true
  cluster_mode {
    num_node_groups         = 2
    replicas_per_node_group = 1
  }
}

resource "aws_elasticache_serverless_cache" "main" {
  name                     = "elastic"
  engine                   = "valkey"
  major_engine_version     = "8"
  description              = "Elastic"
  daily_snapshot_time      = "01:00"
  kms_key_id               = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  security_group_ids       = ["sg-0a1b2c3d"]
  subnet_ids               = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  snapshot_arns_to_restore = ["arn:aws:s3:::seeds/cache.rdb"]
  snapshot_retention_limit = 1
  user_group_id            = aws_elasticache_user_group.main.id
  cache_usage_limits {
    data_storage {
      minimum = 1
      maximum = 10
      unit    = "GB"
    }
    ecpu_per_second {
      minimum = 1000
      maximum = 5000
    }
  }
  tags = { Team = "data" }
}

resource "aws_elasticache_user" "app" {
  user_id              = "app"
  user_name            = "application"
  engine               = "REDIS"
  access_string        = "on ~* +@all"
  no_password_required = false
  passwords            = [var.token]
  tags                 = { Team = "data" }
}

resource "aws_elasticache_user" "reader" {
  user_id       = "reader"
  user_name     = "reader"
  engine        = "redis"
  access_string = "on ~* +@read"
  authentication_mode {
    type      = "password"
    passwords = [var.token]
  }
}

resource "aws_elasticache_user_group" "main" {
  user_group_id = "main"
  engine        = "REDIS"
  user_ids      = ["default", aws_elasticache_user.app.id]
  tags          = { Team = "data" }
}

resource "aws_elasticache_user_group_association" "reader" {
  user_group_id = aws_elasticache_user_group.main.user_group_id
  user_id       = aws_elasticache_user.reader.user_id
}

output "node" { value = aws_elasticache_cluster.redis.cache_nodes[0].address }
output "memcached" { value = aws_elasticache_cluster.memcached.configuration_endpoint }
output "main" { value = aws_elasticache_replication_group.main.primary_endpoint_address }
output "sharded" { value = aws_elasticache_replication_group.old_sharded.configuration_endpoint_address }
output "serverless" { value = aws_elasticache_serverless_cache.main.endpoint[0].address }
