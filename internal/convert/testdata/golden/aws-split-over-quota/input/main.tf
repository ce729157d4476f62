provider "aws" {
  region = "eu-west-1"
}

resource "aws_iam_access_key" "robot" {
  count = 2

  user = "robot-${count.index}"
}

resource "aws_ssm_parameter" "key" {
  count = 2

  name  = "/robot/${count.index}"
  type  = "String"
  value = aws_iam_access_key.robot[count.index].secret
}
