resource "alicloud_polardb_cluster" "ledger" {
  for_each = { trial = "Basic", live = "Normal" }

  creation_category = each.value
  db_node_count     = 3
  db_node_class     = "polar.mysql.x4.medium"
  db_type           = "MySQL"
  db_version        = "5.7"
  vpc_id            = "vpc-ledger"
  vswitch_id        = "vsw-ledger"
  zone_id           = "cn-shanghai-l"
}
