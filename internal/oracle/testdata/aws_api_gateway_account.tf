resource "aws_api_gateway_account" "it" {
  cloudwatch_role_arn = local.role_arn
}
