resource "aws_ssm_parameter" "banner" {
  name  = "banner"
  type  = "String"
  value = <<-TEXT
    Welcome.
    Be kind.
  TEXT
  tags = yamldecode(<<-YAML
    Team: support
  YAML
  )
}
