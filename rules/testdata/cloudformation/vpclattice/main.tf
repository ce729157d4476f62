provider "aws" { region = "us-east-1" }

resource "aws_vpclattice_service" "main" {
  auth_type          = "NONE"
  certificate_arn    = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd"
  custom_domain_name = "shop.example.com"
  name               = "example"
  tags               = { team = "web" }
}

resource "aws_vpclattice_service_network" "main" {
  auth_type = "NONE"
  name      = "example"
  tags      = { team = "web" }
}

resource "aws_vpclattice_service_network_service_association" "main" {
  service_identifier         = aws_vpclattice_service.main.id
  service_network_identifier = aws_vpclattice_service_network.main.id
  tags                       = { team = "web" }
}

resource "aws_vpclattice_service_network_vpc_association" "main" {
  private_dns_enabled        = true
  security_group_ids         = ["sg-0123456789abcdef0"]
  service_network_identifier = aws_vpclattice_service_network.main.id
  tags                       = { team = "web" }
  vpc_identifier             = "vpc-0123456789abcdef0"
  dns_options {
    private_dns_preference        = "VERIFIED_DOMAINS_ONLY"
    private_dns_specified_domains = ["example.com"]
  }
}

resource "aws_vpclattice_target_group" "main" {
  name = "example"
  tags = { team = "web" }
  type = "IP"
  config {
    ip_address_type                = "IPV4"
    lambda_event_structure_version = "V1"
    port                           = 80
    protocol                       = "HTTP"
    protocol_version               = "HTTP1"
    vpc_identifier                 = "vpc-0123456789abcdef0"
    health_check {
      enabled                       = true
      health_check_interval_seconds = 5
      health_check_timeout_seconds  = 1
      healthy_threshold_count       = 2
      path                          = "/health"
      port                          = 80
      protocol                      = "HTTP"
      protocol_version              = "HTTP1"
      unhealthy_threshold_count     = 2
      matcher {
        value = "200-299"
      }
    }
  }
}

resource "aws_vpclattice_target_group_attachment" "main" {
  target_group_identifier = aws_vpclattice_target_group.main.id
  target {
    id   = "10.0.0.5"
    port = 80
  }
}

resource "aws_vpclattice_listener" "main" {
  name               = "example"
  port               = 80
  protocol           = "HTTP"
  service_identifier = aws_vpclattice_service.main.id
  tags               = { team = "web" }
  default_action {
    forward {
      target_groups {
        target_group_identifier = aws_vpclattice_target_group.main.id
        weight                  = 1
      }
    }
  }
}

resource "aws_vpclattice_listener" "fixed" {
  name        = "fixed"
  port        = 81
  protocol    = "HTTP"
  service_arn = aws_vpclattice_service.main.arn
  default_action {
    fixed_response {
      status_code = 404
    }
  }
}

resource "aws_vpclattice_resource_gateway" "main" {
  ip_address_type        = "IPV4"
  ipv4_addresses_per_eni = 1
  name                   = "example"
  security_group_ids     = ["sg-0123456789abcdef0"]
  subnet_ids             = ["subnet-0123456789abcdef0"]
  tags                   = { team = "web" }
  vpc_id                 = "vpc-0123456789abcdef0"
}

resource "aws_vpclattice_resource_configuration" "main" {
  allow_association_to_shareable_service_network = true
  custom_domain_name                             = "db.example.org"
  domain_verification_id                         = "dv-0123456789abcdef0"
  name                                           = "example"
  port_ranges                                    = ["443"]
  protocol                                       = "TCP"
  resource_gateway_identifier                    = aws_vpclattice_resource_gateway.main.id
  tags                                           = { team = "web" }
  resource_configuration_definition {
    dns_resource {
      domain_name     = "db.example.com"
      ip_address_type = "IPV4"
    }
  }
}

resource "aws_vpclattice_resource_configuration" "child" {
  name                            = "child"
  resource_configuration_group_id = "rcfg-0123456789abcdef0"
  type                            = "CHILD"
  resource_configuration_definition {
    ip_resource {
      ip_address = "10.0.0.7"
    }
  }
}

resource "aws_vpclattice_resource_configuration" "database" {
  name                        = "database"
  resource_gateway_identifier = aws_vpclattice_resource_gateway.main.id
  type                        = "ARN"
  resource_configuration_definition {
    arn_resource {
      arn = "arn:aws:rds:us-east-1:111122223333:cluster:shop"
    }
  }
}

output "listener" { value = aws_vpclattice_listener.main.id }
output "domain" { value = aws_vpclattice_service.main.dns_entry[0].domain_name }
