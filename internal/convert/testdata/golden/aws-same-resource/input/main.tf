resource "aws_route53_zone" "shop" {
  name = "shop.example"
}

resource "aws_route53_record" "proof" {
  for_each        = toset(["apex", "wildcard"])
  zone_id         = aws_route53_zone.shop.zone_id
  name            = "_proof"
  type            = "TXT"
  ttl             = 300
  records         = ["token"]
  allow_overwrite = true
}

resource "aws_route53_record" "www" {
  for_each        = { "www" = "192.0.2.1", "WWW.shop.example." = "192.0.2.2" }
  zone_id         = aws_route53_zone.shop.zone_id
  name            = each.key
  type            = "A"
  ttl             = 300
  records         = [each.value]
  allow_overwrite = true
}

output "proof" {
  value = aws_route53_record.proof["wildcard"].fqdn
}
