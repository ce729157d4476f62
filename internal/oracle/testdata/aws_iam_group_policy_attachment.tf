resource "aws_iam_group_policy_attachment" "it" {
  group      = aws_iam_group.readers.name
  policy_arn = aws_iam_policy.main.arn
}

resource "aws_iam_group" "readers" {
  name = "${local.name}-readers"
}
