resource "aws_apigatewayv2_vpc_link" "it" {
  name               = local.name
  security_group_ids = ["sg-0a1b2c3d"]
  subnet_ids         = ["subnet-0a1b2c3d"]
  tags               = local.tags
}
