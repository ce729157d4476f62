resource "aws_secretsmanager_secret_version" "it" {
  secret_id      = aws_secretsmanager_secret.login.id
  secret_string  = "not-a-real-one" # needed
  version_stages = ["AWSCURRENT"]
}

resource "aws_secretsmanager_secret" "login" {
  name = local.name
}
