locals {
  certificate_arn = "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-666666666666"
}

resource "aws_apigatewayv2_domain_name" "it" {
  domain_name  = "${local.name}.example.com"
  routing_mode = "ROUTING_RULE_ONLY"
  tags         = local.tags
  domain_name_configuration {
    certificate_arn                        = local.certificate_arn
    endpoint_type                          = "REGIONAL"
    security_policy                        = "TLS_1_2"
    ip_address_type                        = "dualstack"
    ownership_verification_certificate_arn = "${local.certificate_arn}7"
  }
  mutual_tls_authentication {
    truststore_uri     = "s3://lake/authority.pem"
    truststore_version = "v7"
  }
}

# The provider takes these in any case.
resource "aws_apigatewayv2_domain_name" "it_lower_case" {
  domain_name = "${local.name}.example.com"
  domain_name_configuration {
    certificate_arn = local.certificate_arn
    endpoint_type   = "regional"
    security_policy = "tls_1_2"
  }
}
