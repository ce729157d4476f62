variable "topic" {}

data "aws_region" "here" {}

resource "aws_ssm_parameter" "topic" {
  name  = "/audit/${upper(data.aws_region.here.name)}"
  type  = "String"
  value = var.topic
}
