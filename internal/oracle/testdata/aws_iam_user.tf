resource "aws_iam_user" "it" {
  name                 = "User-${local.name}"
  path                 = "/people/"
  permissions_boundary = "arn:aws:iam::123456789012:policy/boundary"
  force_destroy        = true
  tags                 = local.tags
}
