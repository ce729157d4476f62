data "aws_ssm_parameter" "subnets" { name = "/network/subnets" }

data "aws_ssm_parameter" "motto" { name = "motto" }

resource "aws_db_subnet_group" "main" {
  subnet_ids  = split(",", data.aws_ssm_parameter.subnets.value)
  description = jsonencode({ motto = data.aws_ssm_parameter.motto.insecure_value })
}
