resource "alicloud_ros_stack" "json" {
  stack_name         = "network"
  timeout_in_minutes = 20
  tags               = { team = "edge" }
  template_body      = jsonencode({ ROSTemplateFormatVersion = "2015-09-01", Parameters = { Name = { Type = "String" } }, Resources = { Vpc = { Type = "ALIYUN::ECS::VPC", Properties = { VpcName = { Ref = "Name" } } } } })
  parameters {
    parameter_key   = "Name"
    parameter_value = "app"
  }
}

resource "alicloud_ros_stack" "yaml" {
  stack_name    = "empty"
  template_body = "ROSTemplateFormatVersion: 2015-09-01\nResources: {}\n"
}

resource "alicloud_cen_instance" "main" {
  cen_instance_name = "main"
}

resource "alicloud_ros_stack" "refused" {
  stack_name    = "refused"
  template_body = jsonencode({ ROSTemplateFormatVersion = "2015-09-01", Description = alicloud_cen_instance.main.id })
}

resource "alicloud_ros_stack" "remote" {
  stack_name       = "remote"
  template_url     = "oss://templates/app.yaml"
  template_version = "v1"
}
