locals {
  instance = "arn:aws:sso:::instance/ssoins-1234567890abcdef"
  store    = "d-1234567890"
}

resource "aws_ssoadmin_permission_set" "admin" {
  name             = "admin"
  description      = "Administrators"
  instance_arn     = local.instance
  relay_state      = "https://console.aws.amazon.com/"
  session_duration = "PT8H"
  tags             = { team = "platform" }
}

resource "aws_ssoadmin_permission_set" "plain" {
  name         = "plain"
  instance_arn = local.instance
}

resource "aws_ssoadmin_managed_policy_attachment" "admin" {
  for_each           = toset(["ReadOnlyAccess", "SecurityAudit"])
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.admin.arn
  managed_policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

resource "aws_ssoadmin_permission_set_inline_policy" "admin" {
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.admin.arn
  inline_policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:*", Resource = "*" }] })
}

resource "aws_ssoadmin_customer_managed_policy_attachment" "admin" {
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.admin.arn
  customer_managed_policy_reference {
    name = "deploy"
    path = "/ops/"
  }
}

resource "aws_ssoadmin_permissions_boundary_attachment" "admin" {
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.admin.arn
  permissions_boundary {
    customer_managed_policy_reference {
      name = "boundary"
      path = "/ops/"
    }
  }
}

resource "aws_ssoadmin_permissions_boundary_attachment" "plain" {
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.plain.arn
  permissions_boundary {
    managed_policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
  }
}

resource "aws_identitystore_group" "admins" {
  identity_store_id = local.store
  display_name      = "admins"
  description       = "Administrators"
}

resource "aws_identitystore_group_membership" "first" {
  identity_store_id = local.store
  group_id          = aws_identitystore_group.admins.group_id
  member_id         = "12345678-1234-1234-1234-123456789012"
}

resource "aws_ssoadmin_account_assignment" "admins" {
  instance_arn       = local.instance
  permission_set_arn = aws_ssoadmin_permission_set.admin.arn
  principal_id       = aws_identitystore_group.admins.group_id
  principal_type     = "GROUP"
  target_id          = "111122223333"
  target_type        = "AWS_ACCOUNT"
}
