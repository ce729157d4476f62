provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "audit"
  region = "eu-west-1"

  assume_role {
    role_arn = "arn:aws:iam::444455556666:role/deploy"
  }
}

resource "aws_iam_user" "shipper" {
  name = "shipper"
}

resource "aws_iam_access_key" "shipper" {
  user = aws_iam_user.shipper.name
}

resource "aws_ssm_parameter" "writer" {
  provider = aws.audit

  name  = "/audit/writer"
  type  = "String"
  value = aws_iam_user.shipper.arn
}

output "login" {
  value     = "${aws_ssm_parameter.writer.arn} ${aws_iam_access_key.shipper.secret}"
  sensitive = true
}
