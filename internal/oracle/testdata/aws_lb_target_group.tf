resource "aws_lb_target_group" "it" {
  name                              = local.name
  port                              = 8080            # needed
  protocol                          = "HTTP"          # needed
  vpc_id                            = aws_vpc.main.id # needed
  ip_address_type                   = "ipv4"
  protocol_version                  = "http2"
  deregistration_delay              = 45
  slow_start                        = 90
  load_balancing_algorithm_type     = "weighted_random"
  load_balancing_anomaly_mitigation = "on"
  load_balancing_cross_zone_enabled = "true"
  tags                              = local.tags
  health_check {
    interval            = 20
    timeout             = 7
    healthy_threshold   = 4
    unhealthy_threshold = 6
    port                = "8081"
    protocol            = "HTTPS"
    path                = "/ready"
    matcher             = "200-299"
  }
  stickiness {
    type            = "app_cookie"
    cookie_name     = "visit"
    cookie_duration = 1800
  }
  target_group_health {
    dns_failover {
      minimum_healthy_targets_count = "2"
    }
    unhealthy_state_routing {
      minimum_healthy_targets_percentage = "40"
    }
  }
}

resource "aws_lb_target_group" "it_tcp" {
  name_prefix            = "tcp-"          # needed
  port                   = 5432            # needed
  protocol               = "TCP"           # needed
  vpc_id                 = aws_vpc.main.id # needed
  target_type            = "ip"            # needed
  connection_termination = true
  proxy_protocol_v2      = true
  preserve_client_ip     = "true"
  health_check { # needed
    protocol = "TCP" # needed
  }
  stickiness { # needed
    type = "source_ip"
  }
  target_health_state {
    enable_unhealthy_connection_termination = false
    unhealthy_draining_interval             = 120
  }
}

resource "aws_lb_target_group" "it_grpc" {
  name             = local.name      # needed
  port             = 50051           # needed
  protocol         = "HTTPS"         # needed
  vpc_id           = aws_vpc.main.id # needed
  protocol_version = "GRPC"          # needed
  health_check { # needed
    matcher = "0-5" # needed
  }
  stickiness { # needed
    type = "lb_cookie"
  }
}

resource "aws_lb_target_group" "it_gateway" {
  name     = local.name      # needed
  port     = 6081            # needed
  protocol = "GENEVE"        # needed
  vpc_id   = aws_vpc.main.id # needed
  target_failover {
    on_deregistration = "rebalance"
    on_unhealthy      = "rebalance"
  }
}

resource "aws_lb_target_group" "it_balancer" {
  name                 = local.name      # needed
  port                 = 8080            # needed
  protocol             = "TCP"           # needed
  vpc_id               = aws_vpc.main.id # needed
  target_type          = "alb"           # needed
  deregistration_delay = 45
}

resource "aws_lb_target_group" "it_lambda" {
  name                               = local.name # needed
  target_type                        = "lambda"   # needed
  lambda_multi_value_headers_enabled = true
  deregistration_delay               = 45
  health_check {
    interval = 40
    timeout  = 25
  }
}
