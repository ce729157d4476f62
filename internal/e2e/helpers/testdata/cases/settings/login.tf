resource "aws_iam_user_login_profile" "ann" {
  user                    = "ann"
  password_reset_required = true
}
