resource "aws_organizations_organization" "this" {
  feature_set = "ALL"
}

resource "aws_organizations_organizational_unit" "work" {
  name      = "work"
  parent_id = aws_organizations_organization.this.roots[0].id
  tags      = { team = "platform" }
}

resource "aws_organizations_account" "prod" {
  name                       = "prod"
  email                      = "prod@example.com"
  parent_id                  = aws_organizations_organizational_unit.work.id
  role_name                  = "Admin"
  iam_user_access_to_billing = "ALLOW"
  tags                       = { team = "platform" }
}

resource "aws_organizations_account" "trial" {
  name              = "trial"
  email             = "trial@example.com"
  close_on_deletion = true
  depends_on        = [aws_organizations_account.prod]
}

resource "aws_organizations_policy" "storage" {
  name         = "storage"
  description  = "Storage only"
  content      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:*", Resource = "*" }] })
  skip_destroy = true
  tags         = { team = "platform" }
}

resource "aws_organizations_policy" "tags" {
  name    = "tags"
  type    = "TAG_POLICY"
  content = jsonencode({ tags = { team = { tag_key = { "@@assign" = "team" } } } })
}

resource "aws_organizations_policy_attachment" "unit" {
  policy_id = aws_organizations_policy.storage.id
  target_id = aws_organizations_organizational_unit.work.id
}

resource "aws_organizations_policy_attachment" "account" {
  policy_id = aws_organizations_policy.storage.id
  target_id = aws_organizations_account.trial.id
}

resource "aws_organizations_resource_policy" "this" {
  content = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "organizations:ListAccounts", Resource = "*" }] })
  tags    = { team = "platform" }
}
