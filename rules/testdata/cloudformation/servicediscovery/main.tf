resource "aws_service_discovery_http_namespace" "main" {
  name        = "main"
  description = "main"
  tags        = { team = "web" }
}

resource "aws_service_discovery_private_dns_namespace" "main" {
  name        = "example.internal"
  description = "main"
  vpc         = "vpc-0a1b2c3d"
  tags        = { team = "web" }
}

resource "aws_service_discovery_public_dns_namespace" "main" {
  name        = "example.com"
  description = "main"
  tags        = { team = "web" }
}

resource "aws_service_discovery_service" "web" {
  name        = "web"
  description = "web"
  dns_config {
    namespace_id   = aws_service_discovery_public_dns_namespace.main.id
    routing_policy = "WEIGHTED"
    dns_records {
      type = "A"
      ttl  = 10
    }
  }
  health_check_config {
    type              = "HTTP"
    resource_path     = "/"
    failure_threshold = 2
  }
  tags = { team = "web" }
}

resource "aws_service_discovery_service" "api" {
  name         = "api"
  namespace_id = aws_service_discovery_http_namespace.main.id
  type         = "HTTP"
  health_check_custom_config {
    failure_threshold = 1
  }
}
