locals {
  clusters = {
    alone   = { kind = "AgileServerless", readers = null }
    helped  = { kind = "AgileServerless", readers = 3 }
    regular = { kind = null, readers = 3 }
  }
}

resource "alicloud_polardb_cluster" "reports" {
  for_each = local.clusters

  serverless_type  = each.value.kind
  scale_ro_num_max = each.value.readers
  scale_min        = 2
  scale_max        = 16
  db_node_class    = each.value.kind == null ? "polar.mysql.x4.medium" : "polar.mysql.sl.small"
  db_type          = "MySQL"
  db_version       = "8.0"
  vpc_id           = "vpc-reports"
  vswitch_id       = "vsw-reports"
  zone_id          = "cn-shanghai-l"
}
