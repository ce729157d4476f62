variable "secret" { sensitive = true }

resource "aws_lb" "web" {
  name                             = "web"
  internal                         = true
  ip_address_type                  = "ipv4"
  subnets                          = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  security_groups                  = ["sg-0a1b2c3d"]
  idle_timeout                     = 120
  enable_http2                     = false
  enable_cross_zone_load_balancing = true
  access_logs {
    bucket  = "logs"
    prefix  = "web"
    enabled = true
  }
  connection_logs {
    bucket = "logs"
  }
  minimum_load_balancer_capacity {
    capacity_units = 100
  }
  ipam_pools {
    ipv4_ipam_pool_id = "ipam-pool-0a1b2c3d"
  }
  tags = { team = "web" }
}

resource "aws_alb" "tcp" {
  name_prefix                                                  = "tcp-"
  load_balancer_type                                           = "network"
  idle_timeout                                                 = 30
  enable_cross_zone_load_balancing                             = true
  enforce_security_group_inbound_rules_on_private_link_traffic = "on"
  subnet_mapping {
    subnet_id = "subnet-0a1b2c3d"
  }
}

resource "aws_lb" "tcp" {
  load_balancer_type                                           = "network"
  enforce_security_group_inbound_rules_on_private_link_traffic = "on"
  subnet_mapping {
    subnet_id     = "subnet-0a1b2c3d"
    allocation_id = "eipalloc-0a1b2c3d"
  }
  subnet_mapping {
    subnet_id            = "subnet-1a1b2c3d"
    private_ipv4_address = "10.0.1.5"
    ipv6_address         = "2001:db8::5"
  }
}

resource "aws_lb_target_group" "web" {
  name                 = "web"
  port                 = 80
  protocol             = "HTTP"
  protocol_version     = "GRPC"
  vpc_id               = "vpc-0a1b2c3d"
  target_type          = "ip"
  ip_address_type      = "ipv4"
  target_control_port  = 3000
  deregistration_delay = 30
  slow_start           = 0
  proxy_protocol_v2    = false
  health_check {
    enabled             = true
    interval            = 10
    timeout             = 5
    healthy_threshold   = 2
    unhealthy_threshold = 4
    port                = "8080"
    protocol            = "HTTP"
    path                = "/ping"
    matcher             = "0"
  }
  stickiness {
    type = "lb_cookie"
  }
  target_group_health {
    dns_failover {
      minimum_healthy_targets_count = "2"
    }
  }
  tags = { team = "web" }
}

resource "aws_lb_target_group" "tcp" {
  port                   = 22
  protocol               = "TCP"
  vpc_id                 = "vpc-0a1b2c3d"
  connection_termination = true
  health_check {
    protocol = "TCP"
  }
  stickiness {
    type = "source_ip"
  }
  target_health_state {
    enable_unhealthy_connection_termination = false
  }
}

resource "aws_lb_target_group" "function" {
  target_type                        = "lambda"
  lambda_multi_value_headers_enabled = true
  health_check {
    path = "/"
  }
}

resource "aws_alb_target_group" "bare" {
  port     = 80
  protocol = "HTTP"
  vpc_id   = "vpc-0a1b2c3d"
}

resource "aws_lb_target_group_attachment" "web" {
  target_group_arn  = aws_lb_target_group.web.arn
  target_id         = "10.1.0.5"
  port              = 8080
  availability_zone = "all"
}

resource "aws_alb_target_group_attachment" "bare" {
  target_group_arn = aws_alb_target_group.bare.arn
  target_id        = "i-0a1b2c3d"
}

resource "aws_lb_listener" "cognito" {
  load_balancer_arn                    = aws_lb.web.arn
  certificate_arn                      = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  ssl_policy                           = "ELBSecurityPolicy-TLS13-1-2-2021-06"
  port                                 = 443
  routing_http_response_server_enabled = false
  default_action {
    type = "authenticate-cognito"
    authenticate_cognito {
      user_pool_arn                       = "arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc"
      user_pool_client_id                 = "client"
      user_pool_domain                    = "login"
      authentication_request_extra_params = { display = "page" }
      on_unauthenticated_request          = "deny"
      scope                               = "openid email"
      session_cookie_name                 = "session"
      session_timeout                     = 3600
    }
  }
  default_action {
    type = "forward"
    forward {
      target_group {
        arn    = aws_lb_target_group.web.arn
        weight = 3
      }
      target_group {
        arn = aws_alb_target_group.bare.arn
      }
      stickiness {
        enabled  = true
        duration = 600
      }
    }
  }
}

resource "aws_lb_listener" "oidc" {
  load_balancer_arn = aws_lb.web.arn
  certificate_arn   = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  ssl_policy        = "ELBSecurityPolicy-TLS13-1-2-2021-06"
  port              = 444
  protocol          = "HTTPS"
  mutual_authentication {
    mode                             = "verify"
    trust_store_arn                  = "arn:aws:elasticloadbalancing:us-east-1:111122223333:truststore/ca/0a1b"
    advertise_trust_store_ca_names   = "on"
    ignore_client_certificate_expiry = true
  }
  default_action {
    type  = "authenticate-oidc"
    order = 5
    authenticate_oidc {
      authorization_endpoint              = "https://example.com/auth"
      client_id                           = "client"
      client_secret                       = var.secret
      issuer                              = "https://example.com"
      token_endpoint                      = "https://example.com/token"
      user_info_endpoint                  = "https://example.com/user"
      authentication_request_extra_params = { display = "page" }
      on_unauthenticated_request          = "deny"
      scope                               = "openid email"
      session_cookie_name                 = "session"
      session_timeout                     = 3600
    }
  }
  default_action {
    type  = "fixed-response"
    order = 6
    fixed_response {
      content_type = "text/plain"
      message_body = "ok"
      status_code  = "200"
    }
  }
}

resource "aws_lb_listener" "jwt" {
  load_balancer_arn = aws_lb.web.arn
  certificate_arn   = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  ssl_policy        = "ELBSecurityPolicy-TLS13-1-2-2021-06"
  port              = 445
  default_action {
    type = "jwt-validation"
    jwt_validation {
      issuer        = "https://example.com"
      jwks_endpoint = "https://example.com/jwks"
      additional_claim {
        format = "single-string"
        name   = "aud"
        values = ["web"]
      }
    }
  }
  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.web.arn
  }
}

resource "aws_lb_listener" "http" {
  load_balancer_arn = aws_lb.web.arn
  port              = 80
  default_action {
    type = "redirect"
    redirect {
      host        = "example.com"
      path        = "/"
      port        = "443"
      protocol    = "HTTPS"
      query       = ""
      status_code = "HTTP_301"
    }
  }
}

resource "aws_lb_listener" "tls" {
  load_balancer_arn = aws_lb.tcp.arn
  port              = 443
  protocol          = "TLS"
  certificate_arn   = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  alpn_policy       = "HTTP2Preferred"
  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.tcp.arn
  }
}

resource "aws_lb_listener_certificate" "extra" {
  listener_arn    = aws_lb_listener.jwt.arn
  certificate_arn = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
}

resource "aws_lb_listener_rule" "cognito" {
  listener_arn = aws_lb_listener.jwt.arn
  priority     = 1
  action {
    type = "authenticate-cognito"
    authenticate_cognito {
      user_pool_arn                       = "arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc"
      user_pool_client_id                 = "client"
      user_pool_domain                    = "login"
      authentication_request_extra_params = { display = "page" }
      on_unauthenticated_request          = "deny"
      scope                               = "openid email"
      session_cookie_name                 = "session"
      session_timeout                     = 3600
    }
  }
  action {
    type = "forward"
    forward {
      target_group {
        arn    = aws_lb_target_group.web.arn
        weight = 3
      }
      target_group {
        arn = aws_alb_target_group.bare.arn
      }
      stickiness {
        enabled  = true
        duration = 600
      }
    }
  }
  condition {
    host_header {
      values = ["example.com"]
    }
  }
  condition {
    path_pattern {
      values = ["/a/*"]
    }
  }
  condition {
    http_header {
      http_header_name = "X-Env"
      values           = ["test"]
    }
  }
}

resource "aws_lb_listener_rule" "oidc" {
  listener_arn = aws_lb_listener.jwt.arn
  priority     = 2
  action {
    type  = "authenticate-oidc"
    order = 5
    authenticate_oidc {
      authorization_endpoint              = "https://example.com/auth"
      client_id                           = "client"
      client_secret                       = var.secret
      issuer                              = "https://example.com"
      token_endpoint                      = "https://example.com/token"
      user_info_endpoint                  = "https://example.com/user"
      authentication_request_extra_params = { display = "page" }
      on_unauthenticated_request          = "deny"
      scope                               = "openid email"
      session_cookie_name                 = "session"
      session_timeout                     = 3600
    }
  }
  action {
    type  = "fixed-response"
    order = 6
    fixed_response {
      content_type = "text/plain"
      message_body = "ok"
      status_code  = "200"
    }
  }
  condition {
    host_header {
      regex_values = ["^a"]
    }
  }
  condition {
    path_pattern {
      regex_values = ["^/b"]
    }
  }
  condition {
    http_header {
      http_header_name = "X-Env"
      regex_values     = ["^t"]
    }
  }
}

resource "aws_lb_listener_rule" "jwt" {
  listener_arn = aws_lb_listener.jwt.arn
  priority     = 3
  action {
    type = "jwt-validation"
    jwt_validation {
      issuer        = "https://example.com"
      jwks_endpoint = "https://example.com/jwks"
      additional_claim {
        format = "single-string"
        name   = "aud"
        values = ["web"]
      }
    }
  }
  action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.web.arn
  }
  condition {
    http_request_method {
      values = ["GET"]
    }
  }
  transform {
    type = "url-rewrite"
    url_rewrite_config {
      rewrite {
        regex   = "^/a"
        replace = "/b"
      }
    }
  }
  transform {
    type = "host-header-rewrite"
    host_header_rewrite_config {
      rewrite {
        regex   = "^a"
        replace = "b"
      }
    }
  }
}

resource "aws_lb_listener_rule" "moved" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 4
  action {
    type = "redirect"
    redirect {
      host        = "example.com"
      path        = "/"
      port        = "443"
      protocol    = "HTTPS"
      query       = ""
      status_code = "HTTP_301"
    }
  }
  condition {
    source_ip {
      values = ["10.0.0.0/8"]
    }
  }
  condition {
    query_string {
      key   = "v"
      value = "1"
    }
  }
}

resource "aws_elb" "classic" {
  name                        = "classic"
  internal                    = true
  subnets                     = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  security_groups             = ["sg-0a1b2c3d"]
  instances                   = ["i-0a1b2c3d"]
  cross_zone_load_balancing   = false
  idle_timeout                = 90
  connection_draining         = true
  connection_draining_timeout = 60
  access_logs {
    enabled       = true
    bucket        = "logs"
    bucket_prefix = "elb"
    interval      = 5
  }
  health_check {
    healthy_threshold   = 2
    unhealthy_threshold = 2
    interval            = 30
    target              = "HTTP:80/"
    timeout             = 3
  }
  listener {
    instance_port      = 80
    instance_protocol  = "http"
    lb_port            = 443
    lb_protocol        = "https"
    ssl_certificate_id = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
  }
  tags = { team = "web" }
}

resource "aws_elb" "bare" {
  availability_zones = ["us-east-1a"]
  listener {
    instance_port     = 22
    instance_protocol = "tcp"
    lb_port           = 22
    lb_protocol       = "tcp"
  }
}

resource "aws_elb" "shouted" {
  subnets               = ["subnet-0a1b2c3d", "subnet-0a1b2c3d"]
  source_security_group = "ignored"
  listener {
    instance_port     = 8080
    instance_protocol = "HTTP"
    lb_port           = 80
    lb_protocol       = "HTTP"
  }
}

output "elb_shouted_protocol" { value = one(aws_elb.shouted.listener[*].lb_protocol) }
output "elb_shouted_source_security_group" { value = aws_elb.shouted.source_security_group }

resource "aws_elb_attachment" "extra" {
  elb      = aws_elb.classic.id
  instance = "i-1a1b2c3d"
}
