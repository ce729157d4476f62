resource "aws_lb_listener" "it" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/front/0123456789abcdef"
  port              = 8443    # needed
  protocol          = "HTTPS" # needed
  ssl_policy        = "ELBSecurityPolicy-TLS13-1-2-2021-06"
  certificate_arn   = "arn:aws:acm:us-east-1:123456789012:certificate/0123abcd"
  mutual_authentication {
    mode                             = "verify"
    trust_store_arn                  = "arn:aws:elasticloadbalancing:us-east-1:123456789012:truststore/staff/0123" # needed
    advertise_trust_store_ca_names   = "on"
    ignore_client_certificate_expiry = true
  }
  default_action {
    type = "authenticate-oidc"
    authenticate_oidc { # needed
      authorization_endpoint              = "https://id.example/authorize"
      client_id                           = "front"
      client_secret                       = "made-up"
      issuer                              = "https://id.example"
      token_endpoint                      = "https://id.example/token"
      user_info_endpoint                  = "https://id.example/user"
      authentication_request_extra_params = { prompt = "login" }
      on_unauthenticated_request          = "deny"
      scope                               = "email"
      session_cookie_name                 = "visit"
      session_timeout                     = 3600
    }
  }
  default_action {
    type = "forward"
    forward { # needed
      target_group {
        arn    = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef"
        weight = 80
      }
      target_group {
        arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/green/0123456789abcdef"
      }
      stickiness {
        enabled  = true
        duration = 600
      }
    }
  }
}

resource "aws_lb_listener" "it_redirect" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/front/0123456789abcdef"
  port              = 8080 # needed
  default_action {
    type = "redirect"
    redirect { # needed
      status_code = "HTTP_301"
      host        = "www.example"
      path        = "/new"
      port        = "443" # needed
      protocol    = "HTTPS"
      query       = "from=old"
    }
  }
}

resource "aws_lb_listener" "it_cognito" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/front/0123456789abcdef"
  port              = 8443                                                      # needed
  certificate_arn   = "arn:aws:acm:us-east-1:123456789012:certificate/0123abcd" # needed
  mutual_authentication { # needed
    mode = "passthrough"
  }
  default_action {
    type = "authenticate-cognito"
    authenticate_cognito { # needed
      user_pool_arn       = "arn:aws:cognito-idp:us-east-1:123456789012:userpool/us-east-1_abc"
      user_pool_client_id = "front"
      user_pool_domain    = "people"
      session_timeout     = 7200
    }
  }
  default_action {
    type             = "forward"
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef" # needed
  }
}

resource "aws_lb_listener" "it_network" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/net/back/0123456789abcdef"
  port              = 5432                                                      # needed
  protocol          = "tls"                                                     # needed
  certificate_arn   = "arn:aws:acm:us-east-1:123456789012:certificate/0123abcd" # needed
  alpn_policy       = "HTTP2Only"                                               # needed
  default_action {
    type             = "forward"
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef" # needed
  }
}

resource "aws_lb_listener" "it_headers" {
  load_balancer_arn                                         = aws_lb.main.arn
  port                                                      = 8080   # needed
  protocol                                                  = "HTTP" # needed
  routing_http_response_server_enabled                      = true
  routing_http_response_x_frame_options_header_value        = "DENY"
  routing_http_response_access_control_max_age_header_value = "900"
  routing_http_request_x_amzn_tls_version_header_name       = "X-Version"
  tcp_idle_timeout_seconds                                  = 450
  default_action {
    type  = "fixed-response"
    order = 5
    fixed_response { # needed
      content_type = "text/plain"
      message_body = "Closed"
      status_code  = "503" # needed
    }
  }
}

resource "aws_lb" "main" {
  subnets = [aws_subnet.a.id, aws_subnet.b.id]
}
