variable "operation" { default = "Decrypt" }

resource "aws_kms_key" "main" {}

resource "aws_kms_grant" "read" {
  key_id            = aws_kms_key.main.key_id
  grantee_principal = "arn:aws:iam::123456789012:role/reader"
  operations        = [var.operation]
  constraints {
    encryption_context_equals = { Team = "web" }
  }
}

resource "aws_iam_account_alias" "main" {
  account_alias = "shop"
}

output "grant" { value = aws_kms_grant.read.grant_id }
