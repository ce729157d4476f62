resource "alicloud_oos_execution" "stop" {
  template_name       = "ACS-ECS-BulkyStopInstances"
  template_version    = "v1"
  description         = "Stop hosts"
  mode                = "Automatic"
  loop_mode           = "Automatic"
  parent_execution_id = "exec-1"
  safety_check        = "Skip"
  parameters          = jsonencode({ instanceIds = ["i-1"] })
  tags                = { env = "test" }
}
