resource "aws_iam_policy" "it" {
  name        = "Policy-${local.name}"
  path        = "/service/"
  description = "Reads the reports"
  policy      = local.policy
}
