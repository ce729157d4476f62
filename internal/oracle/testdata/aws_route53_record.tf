resource "aws_route53_zone" "main" {
  name = "${local.name}.example.com"
}

resource "aws_route53_record" "it" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "API.${local.name}.example.com."
  type           = "A"
  ttl            = 90                       # needed
  records        = ["10.0.0.1", "10.0.0.2"] # needed
  set_identifier = "blue"
  weighted_routing_policy {
    weight = 30
  }
}

resource "aws_route53_record" "it_text" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "_check"
  type    = "TXT"
  ttl     = 300
  records = ["v=spf1 -all"] # needed
}

resource "aws_route53_record" "it_alias" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "www"
  type           = "AAAA"
  set_identifier = "europe"
  geolocation_routing_policy {
    continent = "EU"
  }
  alias { # needed
    name                   = "D111.CloudFront.net."
    zone_id                = "Z2FDTNDATAQYW2"
    evaluate_target_health = false
  }
}
