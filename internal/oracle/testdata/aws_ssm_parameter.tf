resource "aws_ssm_parameter" "it" {
  name            = "/app/${local.name}"
  type            = "String"
  value           = "blue" # needed
  description     = "The live colour"
  allowed_pattern = "^[a-z]+$"
  data_type       = "text"
  tier            = "Advanced"
  key_id          = "alias/parameters"
  overwrite       = true
  tags            = local.tags
}

resource "aws_ssm_parameter" "it_list" {
  name           = local.name
  type           = "StringList"
  insecure_value = "blue,green" # needed
}
