resource "aws_acm_certificate" "it" {
  domain_name               = "${local.name}.example.com" # needed
  subject_alternative_names = ["www.example.com", "*.example.org"]
  validation_method         = "DNS" # needed
  key_algorithm             = "EC_prime256v1"
  tags                      = local.tags
  options {
    certificate_transparency_logging_preference = "DISABLED"
    export                                      = "ENABLED"
  }
}

resource "aws_acm_certificate" "it_email" {
  domain_name       = "shop.example.com" # needed
  validation_method = "EMAIL" # needed
  validation_option { # needed
    domain_name       = "shop.example.com"
    validation_domain = "example.com"
  }
}

resource "aws_acm_certificate" "it_private" {
  domain_name               = "inside.example.com" # needed
  certificate_authority_arn = "arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/11111111-2222-3333-4444-555555555555" # needed
}
