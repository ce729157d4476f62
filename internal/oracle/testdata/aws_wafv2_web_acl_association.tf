resource "aws_wafv2_web_acl_association" "it" {
  web_acl_arn  = "arn:aws:wafv2:us-east-1:123456789012:regional/webacl/shop/1"
  resource_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/1"
}
