resource "aws_secretsmanager_secret" "it" {
  name                           = "app/${local.name}"
  description                    = "For the database"
  kms_key_id                     = local.key_arn
  policy                         = local.policy
  recovery_window_in_days        = 12
  force_overwrite_replica_secret = true
  tags                           = local.tags
  replica {
    region     = "eu-west-1"
    kms_key_id = "alias/secrets"
  }
}
