resource "aws_organizations_account" "it" {
  name                       = "Sandbox ${local.name}"
  email                      = "${local.name}@example.com"
  role_name                  = "Administrators"
  iam_user_access_to_billing = "ALLOW"
  close_on_deletion          = true
  tags                       = local.tags
}
