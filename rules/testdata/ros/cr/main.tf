resource "alicloud_cr_namespace" "team" {
  name               = "team"
  auto_create        = false
  default_visibility = "PRIVATE"
}

resource "alicloud_cr_repo" "api" {
  namespace = alicloud_cr_namespace.team.name
  name      = "api"
  repo_type = "PRIVATE"
  summary   = "API"
  detail    = "Built from main"
}

resource "alicloud_cr_ee_instance" "main" {
  instance_name     = "main"
  instance_type     = "Basic"
  payment_type      = "Subscription"
  image_scanner     = "ACR"
  custom_oss_bucket = "images"
  period            = 1
  renew_period      = 1
  renewal_status    = "AutoRenewal"
  resource_group_id = "rg-1"
}

resource "alicloud_cr_ee_namespace" "team" {
  instance_id        = alicloud_cr_ee_instance.main.id
  name               = "team"
  auto_create        = true
  default_visibility = "PUBLIC"
}

resource "alicloud_cr_ee_repo" "api" {
  instance_id      = alicloud_cr_ee_instance.main.id
  namespace        = alicloud_cr_ee_namespace.team.name
  name             = "api"
  repo_type        = "PRIVATE"
  summary          = "API"
  detail           = "Built from main"
  tag_immutability = true
}

output "repo" {
  value = alicloud_cr_repo.api.id
}
