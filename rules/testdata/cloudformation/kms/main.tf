resource "aws_kms_key" "data" {
  description                        = "Data at rest"
  key_usage                          = "ENCRYPT_DECRYPT"
  customer_master_key_spec           = "SYMMETRIC_DEFAULT"
  policy                             = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "kms:*", Resource = "*" }] })
  bypass_policy_lockout_safety_check = false
  deletion_window_in_days            = 7
  is_enabled                         = true
  enable_key_rotation                = true
  rotation_period_in_days            = 180
  multi_region                       = true
  tags                               = { team = "platform" }
}

resource "aws_kms_key" "plain" {
}

resource "aws_kms_key_policy" "plain" {
  key_id                             = aws_kms_key.plain.id
  policy                             = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "kms:*", Resource = "*" }] })
  bypass_policy_lockout_safety_check = true
}

resource "aws_kms_alias" "data" {
  name          = "alias/data"
  target_key_id = aws_kms_key.data.key_id
}

resource "aws_kms_alias" "plain" {
  name_prefix   = "alias/plain-"
  target_key_id = aws_kms_key.plain.arn
}

resource "aws_kms_replica_key" "plain" {
  primary_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/mrk-1234abcd12ab34cd56ef1234567890ab"
}

resource "aws_kms_replica_key" "full" {
  primary_key_arn         = "arn:aws:kms:eu-west-1:111122223333:key/mrk-5678abcd12ab34cd56ef1234567890ab"
  description             = "Copy"
  enabled                 = false
  deletion_window_in_days = 10
  policy                  = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "kms:*", Resource = "*" }] })
  tags                    = { team = "platform" }
}

output "alias" {
  value = "${aws_kms_alias.data.arn} ${aws_kms_alias.data.target_key_arn}"
}
