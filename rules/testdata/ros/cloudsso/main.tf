resource "alicloud_cloud_sso_directory" "main" {
  directory_name = "example"
}

resource "alicloud_cloud_sso_user" "ops" {
  directory_id = alicloud_cloud_sso_directory.main.id
  user_name    = "ops"
  display_name = "Operations"
  first_name   = "Operations"
  last_name    = "Team"
  email        = "ops@example.com"
  description  = "On call"
  status       = "Enabled"
}

output "cloud_sso_user_ops_id" { value = alicloud_cloud_sso_user.ops.id }
