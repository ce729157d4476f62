variable "tls_key" {
  type = string
}

resource "aws_acm_certificate" "web" {
  domain_name               = "example.com"
  subject_alternative_names = ["www.example.com"]
  validation_method         = "DNS"
  key_algorithm             = "EC_prime256v1"
  options {
    certificate_transparency_logging_preference = "ENABLED"
    export                                      = "DISABLED"
  }
  tags = { team = "platform" }
}

resource "aws_acm_certificate" "mail" {
  domain_name       = "mail.example.com"
  validation_method = "EMAIL"
  validation_option {
    domain_name       = "mail.example.com"
    validation_domain = "example.com"
  }
}

resource "aws_acm_certificate" "private" {
  domain_name               = "internal.example.com"
  certificate_authority_arn = "arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/12345678-1234-1234-1234-123456789012"
}

resource "aws_acm_certificate" "imported" {
  private_key      = var.tls_key
  certificate_body = "-----BEGIN CERTIFICATE-----"
}

resource "aws_acm_certificate_validation" "web" {
  certificate_arn         = aws_acm_certificate.web.arn
  validation_record_fqdns = ["_check.example.com"]
}

output "arn" {
  value = aws_acm_certificate_validation.web.certificate_arn
}

output "names" {
  value = aws_acm_certificate.web.subject_alternative_names
}
