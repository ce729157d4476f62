resource "aws_fms_policy" "some" {
  name                               = "some"
  description                        = "some"
  remediation_enabled                = true
  delete_all_policy_resources        = false
  delete_unused_fm_managed_resources = false
  resource_type_list                 = ["AWS::EC2::EIP"]
  resource_tags                      = { stage = "live" }
  exclude_resource_tags              = false
  security_service_policy_data {
    type                 = "SHIELD_ADVANCED"
    managed_service_data = jsonencode({ type = "SHIELD_ADVANCED" })
  }
  include_map {
    account = ["111122223333"]
    orgunit = ["ou-0a1b-0a1b2c3d"]
  }
  tags = { team = "web" }
}

resource "aws_fms_policy" "rest" {
  name                  = "rest"
  resource_type         = "AWS::EC2::EIP"
  exclude_resource_tags = false
  security_service_policy_data {
    type                 = "SHIELD_ADVANCED"
    managed_service_data = jsonencode({ type = "SHIELD_ADVANCED" })
  }
  exclude_map {
    account = ["111122223333"]
    orgunit = ["ou-0a1b-0a1b2c3d"]
  }
}
