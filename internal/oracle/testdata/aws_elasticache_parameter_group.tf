resource "aws_elasticache_parameter_group" "it" {
  name        = "Cache-${local.name}"
  family      = "redis7"
  description = "Evicts old keys"
  tags        = local.tags
  parameter {
    name  = "maxmemory-policy"
    value = "allkeys-lru"
  }
}
