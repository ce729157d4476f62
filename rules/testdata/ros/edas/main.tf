resource "alicloud_edas_cluster" "main" {
  cluster_name      = "main"
  cluster_type      = 2
  network_mode      = 2
  logical_region_id = "cn-hangzhou:prod"
  vpc_id            = "vpc-1"
}

resource "alicloud_edas_application" "shop" {
  application_name  = "shop"
  cluster_id        = alicloud_edas_cluster.main.id
  package_type      = "JAR"
  build_pack_id     = -1
  descriotion       = "orders"
  health_check_url  = "http://example.com/health"
  logical_region_id = "cn-hangzhou:prod"
  ecu_info          = ["ecu-1", "ecu-2"]
  group_id          = "all"
  package_version   = "1"
  war_url           = "https://example.com/shop.jar"
}

resource "alicloud_edas_deploy_group" "canary" {
  app_id     = alicloud_edas_application.shop.id
  group_name = "canary"
}

resource "alicloud_edas_application" "undeployed" {
  application_name = "undeployed"
  cluster_id       = alicloud_edas_cluster.main.id
  package_type     = "WAR"
  build_pack_id    = 0
  package_version  = "2"
  war_url          = "https://example.com/shop.war"
}

resource "alicloud_edas_application" "unversioned" {
  application_name = "unversioned"
  cluster_id       = alicloud_edas_cluster.main.id
  package_type     = "WAR"
  group_id         = "all"
  war_url          = "https://example.com/shop.war"
}
