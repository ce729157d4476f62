provider "aws" {
  region = "eu-west-1"
}

resource "aws_ssm_parameter" "token" {
  name  = "/app/motd"
  type  = "String"
  value = "Welcome"
}
