resource "aws_iam_user_group_membership" "it" {
  user   = aws_iam_user.reader.name
  groups = [aws_iam_group.readers.name]
}

resource "aws_iam_user" "reader" {
  name = "${local.name}-reader"
}

resource "aws_iam_group" "readers" {
  name = "${local.name}-readers"
}
