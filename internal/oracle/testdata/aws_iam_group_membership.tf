resource "aws_iam_group_membership" "it" {
  name  = "readers"
  group = aws_iam_group.readers.name
  users = [aws_iam_user.reader.name]
}

resource "aws_iam_user" "reader" {
  name = "${local.name}-reader"
}

resource "aws_iam_group" "readers" {
  name = "${local.name}-readers"
}
