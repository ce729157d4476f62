resource "aws_kms_alias" "it" {
  name          = "alias/${local.name}"
  target_key_id = aws_kms_key.reports.key_id
}

resource "aws_kms_alias" "it_by_arn" {
  name_prefix   = "alias/reports-" # needed
  target_key_id = aws_kms_key.reports.arn
}

resource "aws_kms_key" "reports" {
}
