variable "length" { default = 12 }

resource "aws_iam_account_password_policy" "strict" {
  minimum_password_length = var.length
  max_password_age        = 0
  require_symbols         = true
}

resource "aws_s3_account_public_access_block" "all" {
  block_public_acls = true
}

resource "aws_ebs_encryption_by_default" "on" {}
