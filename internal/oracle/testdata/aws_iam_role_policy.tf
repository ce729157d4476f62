resource "aws_iam_role_policy" "it" {
  name   = "Read-Reports"
  role   = aws_iam_role.main.id
  policy = local.policy
}
