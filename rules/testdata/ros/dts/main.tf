variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_dts_migration_instance" "move" {
  payment_type                     = "PayAsYouGo"
  source_endpoint_engine_name      = "MySQL"
  source_endpoint_region           = "cn-hangzhou"
  destination_endpoint_engine_name = "MySQL"
  destination_endpoint_region      = "cn-beijing"
  instance_class                   = "small"
  sync_architecture                = "oneway"
  compute_unit                     = 2
  database_count                   = 1
}

resource "alicloud_dts_synchronization_instance" "copy" {
  payment_type                     = "Subscription"
  payment_duration                 = 1
  payment_duration_unit            = "Month"
  auto_pay                         = "true"
  auto_start                       = "false"
  source_endpoint_engine_name      = "MySQL"
  source_endpoint_region           = "cn-hangzhou"
  destination_endpoint_engine_name = "MySQL"
  destination_endpoint_region      = "cn-beijing"
  instance_class                   = "small"
  sync_architecture                = "bidirectional"
  compute_unit                     = 2
  database_count                   = 1
}

resource "alicloud_dts_migration_job" "move" {
  dts_instance_id                    = alicloud_dts_migration_instance.move.id
  dts_job_name                       = "move"
  status                             = "Migrating"
  db_list                            = jsonencode({ shop = { name = "shop", all = true } })
  structure_initialization           = true
  data_initialization                = true
  data_synchronization               = false
  checkpoint                         = "1767225600"
  source_endpoint_owner_id           = "1234567890123456"
  source_endpoint_role               = "dts"
  source_endpoint_instance_type      = "ECS"
  source_endpoint_instance_id        = "i-1"
  source_endpoint_engine_name        = "ORACLE"
  source_endpoint_region             = "cn-hangzhou"
  source_endpoint_ip                 = "10.0.0.1"
  source_endpoint_port               = "1521"
  source_endpoint_database_name      = "shop"
  source_endpoint_oracle_sid         = "sid1"
  source_endpoint_user_name          = "dts1"
  source_endpoint_password           = var.password
  destination_endpoint_instance_type = "ECS"
  destination_endpoint_instance_id   = "i-2"
  destination_endpoint_engine_name   = "ORACLE"
  destination_endpoint_region        = "cn-beijing"
  destination_endpoint_ip            = "10.0.0.2"
  destination_endpoint_port          = "1521"
  destination_endpoint_database_name = "shop"
  destination_endpoint_oracle_sid    = "sid2"
  destination_endpoint_user_name     = "dts2"
  destination_endpoint_password      = var.password
}

resource "alicloud_dts_synchronization_job" "copy" {
  dts_instance_id                    = alicloud_dts_synchronization_instance.copy.id
  dts_job_name                       = "copy"
  status                             = "Synchronizing"
  synchronization_direction          = "Forward"
  dedicated_cluster_id               = "dtscluster1"
  dts_bis_label                      = "normal"
  delay_notice                       = true
  delay_phone                        = "10000000000"
  delay_rule_time                    = "60"
  error_notice                       = true
  error_phone                        = "10000000000"
  reserve                            = jsonencode({ targetTableMode = "2" })
  data_check_configure               = jsonencode({ fullDataCheck = true })
  db_list                            = jsonencode({ shop = { name = "shop", all = true } })
  structure_initialization           = true
  data_initialization                = true
  data_synchronization               = false
  checkpoint                         = "1767225600"
  source_endpoint_owner_id           = "1234567890123456"
  source_endpoint_role               = "dts"
  source_endpoint_instance_type      = "ECS"
  source_endpoint_instance_id        = "i-1"
  source_endpoint_engine_name        = "ORACLE"
  source_endpoint_region             = "cn-hangzhou"
  source_endpoint_ip                 = "10.0.0.1"
  source_endpoint_port               = "1521"
  source_endpoint_database_name      = "shop"
  source_endpoint_oracle_sid         = "sid1"
  source_endpoint_user_name          = "dts1"
  source_endpoint_password           = var.password
  destination_endpoint_instance_type = "ECS"
  destination_endpoint_instance_id   = "i-2"
  destination_endpoint_engine_name   = "ORACLE"
  destination_endpoint_region        = "cn-beijing"
  destination_endpoint_ip            = "10.0.0.2"
  destination_endpoint_port          = "1521"
  destination_endpoint_database_name = "shop"
  destination_endpoint_oracle_sid    = "sid2"
  destination_endpoint_user_name     = "dts2"
  destination_endpoint_password      = var.password
}
