locals {
  certificate_arn = "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-666666666666"
}

resource "aws_api_gateway_domain_name" "it" {
  domain_name                            = "${local.name}.example.com"
  regional_certificate_arn               = local.certificate_arn # needed
  ownership_verification_certificate_arn = "${local.certificate_arn}7"
  security_policy                        = "SecurityPolicy_TLS13_1_3_2025_09"
  routing_mode                           = "ROUTING_RULE_ONLY"
  endpoint_access_mode                   = "STRICT"
  tags                                   = local.tags
  endpoint_configuration {
    types           = ["REGIONAL"]
    ip_address_type = "dualstack"
  }
  mutual_tls_authentication {
    truststore_uri     = "s3://lake/authority.pem"
    truststore_version = "v7"
  }
}

resource "aws_api_gateway_domain_name" "it_edge" {
  domain_name     = "${local.name}.example.com"
  certificate_arn = local.certificate_arn # needed
}
