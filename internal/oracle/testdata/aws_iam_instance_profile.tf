resource "aws_iam_instance_profile" "it" {
  name = "Profile-${local.name}"
  path = "/service/"
  role = aws_iam_role.main.name # needed
}
