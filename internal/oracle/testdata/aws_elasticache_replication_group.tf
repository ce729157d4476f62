resource "aws_elasticache_replication_group" "it" {
  replication_group_id        = "Cache-${local.name}"
  description                 = "Sessions"
  engine                      = "redis"
  engine_version              = "7.1"
  node_type                   = "cache.r6gd.xlarge" # needed
  num_cache_clusters          = 2
  preferred_cache_cluster_azs = ["us-east-1a", "us-east-1b"]
  automatic_failover_enabled  = true
  multi_az_enabled            = true
  auto_minor_version_upgrade  = true
  data_tiering_enabled        = true
  at_rest_encryption_enabled  = true
  kms_key_id                  = local.key_arn
  transit_encryption_enabled  = true
  transit_encryption_mode     = "required"
  auth_token                  = "not-a-real-token-at-all"
  security_group_ids          = ["sg-0123456789abcdef0"]
  parameter_group_name        = "tuned-cache"
  subnet_group_name           = "private-data"
  maintenance_window          = "Sun:03:00-Sun:04:00"
  port                        = 6400
  ip_discovery                = "ipv6"
  network_type                = "dual_stack"
  notification_topic_arn      = "arn:aws:sns:us-east-1:123456789012:alerts"
  snapshot_arns               = ["arn:aws:s3:::backups/sessions.rdb"]
  snapshot_retention_limit    = 12
  snapshot_window             = "01:00-02:00"
  tags                        = local.tags
  log_delivery_configuration {
    destination      = "slow-commands"
    destination_type = "cloudwatch-logs"
    log_format       = "json"
    log_type         = "slow-log"
  }
}

resource "aws_elasticache_replication_group" "it_shards" {
  replication_group_id       = "Cache-${local.name}"
  description                = "Carts"
  engine                     = "valkey" # needed
  node_type                  = "cache.t4g.small" # needed
  cluster_mode               = "enabled"
  num_node_groups            = 3
  replicas_per_node_group    = 2
  automatic_failover_enabled = true
  user_group_ids             = ["shoppers"]
  snapshot_name              = "nightly"
}

resource "aws_elasticache_replication_group" "it_secondary" {
  replication_group_id        = local.name
  description                 = "Sessions abroad"
  global_replication_group_id = "abcde-sessions" # needed
  num_cache_clusters          = 2
}

resource "aws_elasticache_replication_group" "it_slots" {
  replication_group_id = local.name
  description          = "Baskets"
  node_type            = "cache.t4g.small" # needed
  num_node_groups      = 1
  node_group_configuration { # needed
    node_group_id              = "0001" # needed
    primary_availability_zone  = "us-east-1a"
    replica_availability_zones = ["us-east-1b", "us-east-1c"]
    replica_count              = 2
    slots                      = "0-16383"
  }
}

resource "aws_elasticache_replication_group" "it_unreplicated" {
  replication_group_id    = local.name
  description             = "Scratch"
  node_type               = "cache.t4g.small" # needed
  num_node_groups         = 2                 # needed
  replicas_per_node_group = 0                 # needed
}
