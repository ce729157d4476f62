resource "aws_fms_policy" "it" {
  name                               = local.name
  description                        = "Guards the balancers"
  exclude_resource_tags              = true
  remediation_enabled                = true
  delete_all_policy_resources        = false
  delete_unused_fm_managed_resources = true
  resource_type                      = "AWS::ElasticLoadBalancingV2::LoadBalancer" # needed
  resource_tags                      = { Stage = "trial" }
  tags                               = local.tags
  include_map {
    account = ["210987654321"]
    orgunit = ["ou-ab12-11111111"]
  }
  exclude_map {
    account = ["321098765432"]
    orgunit = ["ou-ab12-22222222"]
  }
  security_service_policy_data {
    type                 = "WAFV2"
    managed_service_data = jsonencode({ type = "WAFV2", defaultAction = { type = "ALLOW" } })
  }
}

resource "aws_fms_policy" "it_several" {
  name                  = local.name
  exclude_resource_tags = false
  resource_type_list    = ["AWS::EC2::EIP", "AWS::ElasticLoadBalancing::LoadBalancer"] # needed
  security_service_policy_data {
    type = "SHIELD_ADVANCED"
  }
}
