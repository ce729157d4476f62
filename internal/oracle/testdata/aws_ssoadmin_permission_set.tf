resource "aws_ssoadmin_permission_set" "it" {
  name             = local.name
  instance_arn     = "arn:aws:sso:::instance/ssoins-0123456789abcdef"
  description      = "Reads the reports"
  relay_state      = "https://console.example.com/reports"
  session_duration = "PT4H"
  tags             = local.tags
}
