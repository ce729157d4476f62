resource "aws_iam_user_policy_attachment" "it" {
  user       = aws_iam_user.reader.name
  policy_arn = aws_iam_policy.main.arn
}

resource "aws_iam_user" "reader" {
  name = "${local.name}-reader"
}
