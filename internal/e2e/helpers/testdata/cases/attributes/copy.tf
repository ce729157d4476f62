data "aws_iam_policy" "model" {
  arn = "arn:aws:iam::123456789012:policy/model"
}

resource "aws_iam_role_policy" "copy" {
  name   = "copy"
  role   = "web"
  policy = data.aws_iam_policy.model.policy
}
