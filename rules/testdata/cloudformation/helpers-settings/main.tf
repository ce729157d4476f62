resource "aws_iam_account_alias" "main" {
  account_alias = "shop"
}

resource "aws_iam_account_password_policy" "strict" {
  allow_users_to_change_password = false
  hard_expiry                    = true
  max_password_age               = 90
  minimum_password_length        = 14
  password_reuse_prevention      = 5
  require_lowercase_characters   = true
  require_numbers                = true
  require_symbols                = true
  require_uppercase_characters   = true
}

resource "aws_iam_user_login_profile" "ann" {
  user                    = "ann"
  password_length         = 24
  password_reset_required = true
  pgp_key                 = "keybase:ann"
}

resource "aws_s3_account_public_access_block" "all" {
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_kms_key" "disks" {}

resource "aws_ebs_encryption_by_default" "on" {
  enabled = true
}

resource "aws_ebs_default_kms_key" "disks" {
  key_arn = aws_kms_key.disks.arn
}

resource "aws_kms_grant" "read" {
  name               = "read"
  key_id             = aws_kms_key.disks.key_id
  grantee_principal  = "arn:aws:iam::123456789012:role/reader"
  retiring_principal = "arn:aws:iam::123456789012:role/admin"
  operations         = ["Decrypt"]
  retire_on_delete   = true
  constraints {
    encryption_context_equals = { Team = "web" }
  }
}

resource "aws_kms_grant" "write" {
  key_id            = "arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  grantee_principal = "arn:aws:iam::123456789012:role/writer"
  operations        = ["Encrypt"]
  constraints {
    encryption_context_subset = { Team = "web" }
  }
}

resource "aws_dynamodb_table_item" "first" {
  table_name = "shop"
  hash_key   = "id"
  range_key  = "at"
  item       = jsonencode({ id = { S = "a" }, at = { N = "1" }, note = { S = "" } })
}

resource "aws_lambda_invocation" "seed" {
  function_name   = "seed"
  qualifier       = "live"
  input           = jsonencode({ rows = 2 })
  triggers        = { schema = "3" }
  lifecycle_scope = "CREATE_ONLY"
  terraform_key   = "tf"
}
