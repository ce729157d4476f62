resource "aws_service_discovery_http_namespace" "it" {
  name        = local.name
  description = "The shop's services"
  tags        = local.tags
}
