resource "tls_private_key" "k" {
  for_each    = toset(["RSA", "ECDSA", "ED25519"])
  algorithm   = each.key
  ecdsa_curve = "P521"
}

resource "aws_key_pair" "k" {
  for_each   = tls_private_key.k
  key_name   = each.key
  public_key = each.value.public_key_openssh
}

resource "aws_secretsmanager_secret" "copy" {}

resource "aws_secretsmanager_secret_version" "copy" {
  secret_id     = aws_secretsmanager_secret.copy.id
  secret_string = tls_private_key.k["RSA"].private_key_pem
}
