resource "aws_iam_group" "it" {
  name = "Group-${local.name}"
  path = "/people/"
}
