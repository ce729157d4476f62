resource "aws_kms_key" "it" {
  description                        = "For the reports"
  policy                             = local.policy
  bypass_policy_lockout_safety_check = true
  deletion_window_in_days            = 12
  is_enabled                         = false
  enable_key_rotation                = true
  rotation_period_in_days            = 180
  multi_region                       = true
  tags                               = local.tags
}

resource "aws_kms_key" "it_signing" {
  key_usage                = "SIGN_VERIFY" # needed
  customer_master_key_spec = "ECC_NIST_P384" # needed
}
