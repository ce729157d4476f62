locals {
  certificate_arn = "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-666666666666"
}

resource "aws_api_gateway_rest_api" "main" {
  name = "${local.name}-main"
}

resource "aws_api_gateway_domain_name" "main" {
  domain_name     = "${local.name}.example.com"
  certificate_arn = local.certificate_arn
}

resource "aws_api_gateway_base_path_mapping" "it" {
  api_id      = aws_api_gateway_rest_api.main.id
  domain_name = aws_api_gateway_domain_name.main.domain_name
  base_path   = "shop"
  stage_name  = "live"
}
