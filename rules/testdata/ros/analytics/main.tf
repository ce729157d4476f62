resource "alicloud_vswitch" "main" {
  vpc_id     = "vpc-1"
  zone_id    = "cn-hangzhou-h"
  cidr_block = "10.0.0.0/24"
}

variable "password" {
  type      = string
  sensitive = true
}

resource "alicloud_adb_db_cluster" "elastic" {
  db_cluster_category = "MixedStorage"
  db_cluster_version  = "3.0"
  mode                = "flexible"
  compute_resource    = "32Core128GB"
  elastic_io_resource = 1
  description         = "reports"
  vswitch_id          = alicloud_vswitch.main.id
  resource_group_id   = "rg-1"
  payment_type        = "Subscription"
  period              = 24
  db_node_class       = "E32"
  tags                = { env = "prod" }
}

resource "alicloud_adb_db_cluster" "reserved" {
  db_cluster_category = "Cluster"
  mode                = "reserver"
  db_cluster_class    = "C8"
  db_node_count       = 2
  db_node_storage     = 200
  pay_type            = "PostPaid"
  vswitch_id          = "vsw-1"
}

resource "alicloud_adb_cluster" "old" {
  db_cluster_category = "Cluster"
  mode                = "reserver"
  db_node_class       = "C8"
  db_node_count       = 2
  db_node_storage     = 200
  vswitch_id          = alicloud_vswitch.main.id
}

resource "alicloud_adb_db_cluster_lake_version" "lake" {
  db_cluster_version            = "5.0"
  db_cluster_description        = "lake"
  compute_resource              = "16ACU"
  storage_resource              = "24ACU"
  vpc_id                        = "vpc-1"
  vswitch_id                    = "vsw-1"
  zone_id                       = "cn-hangzhou-h"
  enable_default_resource_group = false
  disk_encryption               = true
  kms_id                        = "key-1"
  product_form                  = "LegacyForm"
  reserved_node_count           = 3
  reserved_node_size            = "8ACU"
  resource_group_id             = "rg-1"
  source_db_cluster_id          = "amv-1"
  backup_set_id                 = "9001"
  restore_type                  = "timepoint"
  restore_to_time               = "2026-01-01T00:00:00Z"
  payment_type                  = "Subscription"
  period                        = 3
}

resource "alicloud_adb_lake_account" "app" {
  db_cluster_id       = alicloud_adb_db_cluster_lake_version.lake.id
  account_name        = "app"
  account_password    = var.password
  account_description = "Application"
  account_type        = "Super"
}

resource "alicloud_gpdb_instance" "elastic" {
  engine                      = "gpdb"
  engine_version              = "6.0"
  db_instance_mode            = "StorageElastic"
  db_instance_category        = "HighAvailability"
  description                 = "warehouse"
  instance_spec               = "2C16G"
  master_cu                   = 4
  seg_node_num                = 4
  seg_storage_type            = "cloud_essd"
  seg_disk_performance_level  = "pl1"
  storage_size                = 50
  prod_type                   = "standard"
  create_sample_data          = false
  encryption_type             = "CloudDisk"
  encryption_key              = "key-1"
  vector_configuration_status = "enabled"
  vswitch_id                  = alicloud_vswitch.main.id
  payment_type                = "Subscription"
  period                      = "Month"
  used_time                   = "3"
  tags                        = { env = "prod" }
  ip_whitelist {
    security_ip_list = "10.0.0.0/24"
  }
}

resource "alicloud_gpdb_instance" "classic" {
  engine               = "gpdb"
  engine_version       = "6.0"
  db_instance_mode     = "Classic"
  db_instance_class    = "gpdb.group.segsdx1"
  instance_group_count = 2
  master_node_num      = 1
  private_ip_address   = "10.0.0.9"
  instance_charge_type = "Postpaid"
  security_ip_list     = ["10.0.0.0/24"]
  vswitch_id           = "vsw-1"
}

resource "alicloud_gpdb_instance" "serverless" {
  engine              = "gpdb"
  engine_version      = "6.0"
  db_instance_mode    = "Serverless"
  serverless_mode     = "Auto"
  serverless_resource = 32
  vswitch_id          = alicloud_vswitch.main.id
}

resource "alicloud_hbase_instance" "full" {
  name                   = "events"
  engine                 = "hbaseue"
  engine_version         = "2.0"
  master_instance_type   = "hbase.sn2.large"
  core_instance_type     = "hbase.sn2.large"
  core_instance_quantity = 3
  core_disk_type         = "cloud_ssd"
  core_disk_size         = 800
  cold_storage_size      = 800
  vswitch_id             = "vsw-1"
  ip_white               = "10.0.0.0/24"
  deletion_protection    = false
  pay_type               = "PrePaid"
  duration               = 12
}

resource "alicloud_hbase_instance" "least" {
  name                 = "events2"
  engine_version       = "2.0"
  master_instance_type = "hbase.sn2.large"
  core_instance_type   = "hbase.sn2.large"
  vswitch_id           = alicloud_vswitch.main.id
}

resource "alicloud_click_house_db_cluster" "clicks" {
  category                = "Basic"
  db_cluster_class        = "S8"
  db_cluster_version      = "23.8"
  db_cluster_description  = "clicks"
  db_cluster_network_type = "vpc"
  db_node_group_count     = 1
  db_node_storage         = "100"
  storage_type            = "cloud_essd"
  encryption_key          = "key-1"
  encryption_type         = "CloudDisk"
  vswitch_id              = "vsw-1"
  payment_type            = "Subscription"
  period                  = "Month"
  used_time               = "1"
}

# The provider drops the last four arguments.
resource "alicloud_adb_db_cluster" "dropped" {
  db_cluster_category = "Cluster"
  mode                = "reserver"
  vswitch_id          = alicloud_vswitch.main.id
  db_node_count       = 2
  db_node_storage     = 200
  db_node_class       = "C8"
  db_cluster_class    = "C32"
  compute_resource    = "32Core128GB"
  elastic_io_resource = 1
  period              = 12
}

resource "alicloud_adb_db_cluster" "zeros" {
  db_cluster_category = "MixedStorage"
  mode                = "flexible"
  vswitch_id          = alicloud_vswitch.main.id
  compute_resource    = "32Core128GB"
  db_node_count       = 0
  db_node_storage     = 0
}

resource "alicloud_adb_db_cluster_lake_version" "by_use" {
  db_cluster_version = "5.0"
  compute_resource   = "16ACU"
  storage_resource   = "24ACU"
  vpc_id             = "vpc-1"
  vswitch_id         = "vsw-1"
  zone_id            = "cn-hangzhou-h"
  payment_type       = "PayAsYouGo"
  period             = 12
}

resource "alicloud_gpdb_instance" "zeros" {
  engine               = "gpdb"
  engine_version       = "6.0"
  db_instance_mode     = "Serverless"
  vswitch_id           = alicloud_vswitch.main.id
  payment_type         = "PayAsYouGo"
  instance_charge_type = "Prepaid"
  instance_group_count = 0
  master_cu            = 0
  master_node_num      = 0
  storage_size         = 0
  serverless_resource  = 0
}

resource "alicloud_hbase_instance" "sync" {
  name                  = "sync"
  engine                = "bds"
  engine_version        = "1.0"
  master_instance_type  = "hbase.sn2.large"
  core_instance_type    = "hbase.sn2.large"
  core_disk_type        = "cloud_ssd"
  vswitch_id            = alicloud_vswitch.main.id
  pay_type              = "PrePaid"
  duration              = 1
  auto_renew            = false
  immediate_delete_flag = true
}
