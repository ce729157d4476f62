resource "aws_kms_key_policy" "it" {
  key_id                             = aws_kms_key.reports.id
  policy                             = local.policy
  bypass_policy_lockout_safety_check = true
}

resource "aws_kms_key" "reports" {
}
