variable "listener_arn" {
  default = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/shared/50dc6c495c0c9188/f2f7dc8efc522ab2"
}

resource "aws_lb_listener_rule" "closed" {
  for_each = toset(["admin", "debug"])

  listener_arn = var.listener_arn
  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "403"
    }
  }
  condition {
    path_pattern {
      values = ["/${each.key}/*"]
    }
  }
}

resource "aws_route53_zone" "shop" {
  name = "shop.example"
}

resource "aws_acm_certificate" "shop" {
  domain_name               = "shop.example"
  subject_alternative_names = ["*.shop.example", "eu.api.shop.example"]
  validation_method         = "DNS"
}

resource "aws_route53_record" "proof" {
  for_each = { for option in aws_acm_certificate.shop.domain_validation_options : option.domain_name => option }

  zone_id         = aws_route53_zone.shop.zone_id
  name            = each.value.resource_record_name
  type            = each.value.resource_record_type
  records         = [each.value.resource_record_value]
  ttl             = 300
  allow_overwrite = true
}

data "tls_certificate" "login" {
  url = "https://login.shop.example"
}

resource "aws_iam_openid_connect_provider" "login" {
  url             = data.tls_certificate.login.url
  client_id_list  = ["shop"]
  thumbprint_list = data.tls_certificate.login.certificates[*].sha1_fingerprint
}
