variable "token" {
  type      = string
  ephemeral = true
}

resource "aws_ssm_parameter" "url" {
  name            = "/shop/url"
  type            = "String"
  value           = "https://shop.example.com"
  description     = "Public address"
  allowed_pattern = "^https://.*"
  data_type       = "text"
  tier            = "Advanced"
  overwrite       = true
  tags            = { team = "platform" }
}

resource "aws_ssm_parameter" "zones" {
  name           = "zones"
  type           = "StringList"
  insecure_value = "a,b"
}

resource "aws_ssm_parameter" "token" {
  name             = "/shop/token"
  type             = "String"
  value_wo         = var.token
  value_wo_version = 1
}

resource "aws_ssm_parameter" "secure" {
  name             = "/shop/secure"
  type             = "SecureString"
  value_wo         = var.token
  value_wo_version = 1
}

output "arns" {
  value = "${aws_ssm_parameter.url.arn} ${aws_ssm_parameter.zones.arn}"
}
