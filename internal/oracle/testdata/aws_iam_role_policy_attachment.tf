resource "aws_iam_role_policy_attachment" "it" {
  role       = aws_iam_role.main.name
  policy_arn = aws_iam_policy.main.arn
}
