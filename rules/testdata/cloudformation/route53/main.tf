resource "aws_route53_zone" "main" {
  name                        = "example.com"
  enable_accelerated_recovery = true
  tags                        = { team = "web" }
}

resource "aws_route53_zone" "private" {
  name    = "example.internal"
  comment = "private"
  vpc {
    vpc_id = "vpc-0a1b2c3d"
  }
}

resource "aws_route53_record" "text" {
  zone_id = aws_route53_zone.main.zone_id
  name    = ""
  type    = "TXT"
  ttl     = 300
  records = ["v=spf1 -all"]
}

resource "aws_route53_record" "alias" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "www.example.com."
  type    = "A"
  alias {
    name                   = "d111111abcdef8.cloudfront.net"
    zone_id                = "Z2FDTNDATAQYW2"
    evaluate_target_health = false
  }
}

resource "aws_route53_record" "weighted" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "w"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.1"]
  set_identifier = "one"
  weighted_routing_policy {
    weight = 0
  }
}

resource "aws_route53_record" "failover" {
  zone_id         = aws_route53_zone.main.zone_id
  name            = "f"
  type            = "A"
  ttl             = 60
  records         = ["192.0.2.1"]
  set_identifier  = "one"
  health_check_id = aws_route53_health_check.web.id
  failover_routing_policy {
    type = "PRIMARY"
  }
}

resource "aws_route53_record" "latency" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "l"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.1"]
  set_identifier = "one"
  latency_routing_policy {
    region = "us-east-1"
  }
}

resource "aws_route53_record" "country" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "g"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.1"]
  set_identifier = "one"
  geolocation_routing_policy {
    country     = "US"
    subdivision = "WA"
  }
}

resource "aws_route53_record" "continent" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "e"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.1"]
  set_identifier = "one"
  geolocation_routing_policy {
    continent = "EU"
  }
}

resource "aws_route53_record" "cidr" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "c"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.1"]
  set_identifier = "one"
  cidr_routing_policy {
    collection_id = "c8c02a84-aaaa-bbbb-e0d2-d833a2f80106"
    location_name = "office"
  }
}

resource "aws_route53_record" "outside" {
  zone_id                          = "Z0123456789ABC"
  name                             = "m.example.org"
  type                             = "A"
  ttl                              = 60
  records                          = ["192.0.2.1"]
  set_identifier                   = "one"
  multivalue_answer_routing_policy = true
}

resource "aws_route53_health_check" "web" {
  type               = "HTTPS_STR_MATCH"
  fqdn               = "example.com"
  ip_address         = "192.0.2.1"
  port               = 443
  resource_path      = "/"
  search_string      = "ok"
  failure_threshold  = 2
  request_interval   = 10
  measure_latency    = true
  invert_healthcheck = false
  enable_sni         = true
  regions            = ["us-east-1", "us-west-1", "eu-west-1"]
  tags               = { team = "web" }
}

resource "aws_route53_health_check" "all" {
  type                   = "CALCULATED"
  child_healthchecks     = [aws_route53_health_check.web.id]
  child_health_threshold = 1
}

resource "aws_route53_health_check" "alarm" {
  type                            = "CLOUDWATCH_METRIC"
  cloudwatch_alarm_name           = "errors"
  cloudwatch_alarm_region         = "us-east-1"
  insufficient_data_health_status = "Healthy"
}

output "fqdn" { value = aws_route53_record.weighted.fqdn }
