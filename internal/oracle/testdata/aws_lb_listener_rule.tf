resource "aws_lb_listener_rule" "it" {
  listener_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/front/0123456789abcdef/0123456789abcdef"
  priority     = 40 # needed
  action {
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
  action {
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
  condition {
    host_header { # needed
      values = ["shop.example"] # needed
    }
  }
  condition {
    http_header { # needed
      http_header_name = "X-Stage"
      values           = ["beta"] # needed
    }
  }
  condition {
    query_string { # needed
      key   = "lang"
      value = "en"
    }
  }
  transform {
    type = "url-rewrite"
    url_rewrite_config {
      rewrite {
        regex   = "^/old/(.*)"
        replace = "/new/$1"
      }
    }
  }
}

resource "aws_lb_listener_rule" "it_redirect" {
  listener_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/front/0123456789abcdef/0123456789abcdef"
  priority     = 41 # needed
  action {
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
  condition {
    path_pattern { # needed
      regex_values = ["^/old"] # needed
    }
  }
  condition {
    source_ip { # needed
      values = ["10.8.0.0/16"]
    }
  }
}

resource "aws_lb_listener_rule" "it_fixed" {
  listener_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/front/0123456789abcdef/0123456789abcdef"
  priority     = 42 # needed
  action {
    type  = "fixed-response"
    order = 5
    fixed_response { # needed
      content_type = "text/plain"
      message_body = "Closed"
      status_code  = "503" # needed
    }
  }
  condition {
    http_request_method { # needed
      values = ["DELETE"]
    }
  }
}

resource "aws_lb_listener_rule" "it_cognito" {
  listener_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/front/0123456789abcdef/0123456789abcdef"
  priority     = 43 # needed
  action {
    type = "authenticate-cognito"
    authenticate_cognito { # needed
      user_pool_arn       = "arn:aws:cognito-idp:us-east-1:123456789012:userpool/us-east-1_abc"
      user_pool_client_id = "front"
      user_pool_domain    = "people"
      session_timeout     = 7200
    }
  }
  action {
    type             = "forward"
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef" # needed
  }
  condition {
    path_pattern { # needed
      values = ["/staff/*"] # needed
    }
  }
}
