resource "alicloud_pai_service" "model" {
  develop        = "false"
  tags           = { env = "test" }
  service_config = jsonencode({ metadata = { name = "model", instance = 1 } })
}
