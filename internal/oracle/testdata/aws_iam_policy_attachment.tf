resource "aws_iam_policy_attachment" "it" {
  name       = "readers"
  policy_arn = aws_iam_policy.main.arn
  roles      = [aws_iam_role.main.name] # needed
  users      = [aws_iam_user.reader.name]
  groups     = [aws_iam_group.readers.name]
}

resource "aws_iam_user" "reader" {
  name = "${local.name}-reader"
}

resource "aws_iam_group" "readers" {
  name = "${local.name}-readers"
}
