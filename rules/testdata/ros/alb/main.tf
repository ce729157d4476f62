resource "alicloud_alb_load_balancer" "web" {
  vpc_id                      = "vpc-1"
  load_balancer_name          = "web"
  address_type                = "Internet"
  address_allocated_mode      = "Fixed"
  address_ip_version          = "DualStack"
  load_balancer_edition       = "Standard"
  bandwidth_package_id        = "cbwp-1"
  deletion_protection_enabled = true
  resource_group_id           = "rg-1"
  tags                        = { team = "edge" }
  access_log_config {
    log_project = "logs"
    log_store   = "alb"
  }
  load_balancer_billing_config {
    pay_type = "PayAsYouGo"
  }
  modification_protection_config {
    status = "ConsoleProtection"
    reason = "managed"
  }
  zone_mappings {
    vswitch_id = "vsw-1"
    zone_id    = "cn-hangzhou-h"
  }
  zone_mappings {
    vswitch_id = "vsw-2"
    zone_id    = "cn-hangzhou-i"
  }
}

resource "alicloud_alb_load_balancer" "bare" {
  vpc_id                = "vpc-1"
  address_type          = "Internet"
  load_balancer_edition = "Basic"
  deletion_protection_config {
    enabled = true
  }
  load_balancer_billing_config {
    pay_type = "PayAsYouGo"
  }
  zone_mappings {
    vswitch_id = "vsw-1"
    zone_id    = "cn-hangzhou-h"
  }
  zone_mappings {
    vswitch_id = "vsw-2"
    zone_id    = "cn-hangzhou-i"
  }
}

resource "alicloud_alb_load_balancer_access_log_config_attachment" "bare" {
  load_balancer_id = alicloud_alb_load_balancer.bare.id
  log_project      = "logs"
  log_store        = "bare"
}

resource "alicloud_alb_load_balancer_common_bandwidth_package_attachment" "bare" {
  load_balancer_id     = alicloud_alb_load_balancer.bare.id
  bandwidth_package_id = "cbwp-2"
}

resource "alicloud_alb_load_balancer_security_group_attachment" "web" {
  load_balancer_id  = alicloud_alb_load_balancer.web.id
  security_group_id = "sg-1"
}

resource "alicloud_alb_server_group" "web" {
  server_group_name          = "web"
  server_group_type          = "Instance"
  vpc_id                     = "vpc-1"
  protocol                   = "HTTP"
  scheduler                  = "Sch"
  service_name               = "web"
  cross_zone_enabled         = true
  ipv6_enabled               = false
  upstream_keepalive_enabled = true
  resource_group_id          = "rg-1"
  tags                       = { team = "edge" }
  health_check_config {
    health_check_enabled      = true
    health_check_codes        = ["http_2xx"]
    health_check_connect_port = 8080
    health_check_host         = "example.com"
    health_check_http_version = "HTTP1.1"
    health_check_interval     = 2
    health_check_method       = "HEAD"
    health_check_path         = "/health"
    health_check_protocol     = "HTTP"
    health_check_timeout      = 5
    healthy_threshold         = 3
    unhealthy_threshold       = 4
  }
  sticky_session_config {
    sticky_session_enabled = true
    sticky_session_type    = "Server"
    cookie                 = "sid"
    cookie_timeout         = 600
  }
  connection_drain_config {
    connection_drain_enabled = true
    connection_drain_timeout = 60
  }
  slow_start_config {
    slow_start_enabled  = true
    slow_start_duration = 45
  }
  uch_config {
    type  = "QueryString"
    value = "user"
  }
  servers {
    server_id   = "i-1"
    server_type = "Ecs"
    server_ip   = "10.0.0.5"
    port        = 80
    weight      = 10
    description = "first"
  }
  servers {
    server_id   = "i-2"
    server_type = "Ecs"
    port        = 80
  }
}

resource "alicloud_alb_server_group" "bare" {
  server_group_name = "bare"
  vpc_id            = "vpc-1"
  health_check_config {
    health_check_enabled = false
  }
}

resource "alicloud_alb_security_policy" "strict" {
  security_policy_name = "strict"
  tls_versions         = ["TLSv1.2"]
  ciphers              = ["ECDHE-RSA-AES128-GCM-SHA256"]
  resource_group_id    = "rg-1"
}

resource "alicloud_alb_listener" "https" {
  load_balancer_id                             = alicloud_alb_load_balancer.web.id
  listener_port                                = 443
  listener_protocol                            = "HTTPS"
  listener_description                         = "site"
  status                                       = "Running"
  gzip_enabled                                 = true
  http2_enabled                                = true
  idle_timeout                                 = 30
  request_timeout                              = 90
  security_policy_id                           = alicloud_alb_security_policy.strict.id
  ca_enabled                                   = true
  access_log_record_customized_headers_enabled = true
  certificates {
    certificate_id = "1-cn-hangzhou"
  }
  ca_certificates {
    certificate_id = "ca-1"
  }
  default_actions {
    type = "ForwardGroup"
    forward_group_config {
      server_group_tuples {
        server_group_id = alicloud_alb_server_group.web.id
      }
    }
  }
  quic_config {
    quic_listener_id     = "lsn-1"
    quic_upgrade_enabled = true
  }
  access_log_tracing_config {
    tracing_enabled = true
    tracing_sample  = 100
    tracing_type    = "Zipkin"
  }
  x_forwarded_for_config {
    x_forwarded_for_enabled                           = true
    x_forwarded_for_proto_enabled                     = true
    x_forwarded_for_slb_id_enabled                    = true
    x_forwarded_for_slb_port_enabled                  = true
    x_forwarded_for_client_src_port_enabled           = true
    x_forwarded_for_client_source_ips_enabled         = true
    x_forwarded_for_client_source_ips_trusted         = "10.1.0.0/24"
    x_forwarded_for_client_cert_client_verify_alias   = "verify"
    x_forwarded_for_client_cert_client_verify_enabled = true
    x_forwarded_for_client_cert_finger_print_alias    = "print"
    x_forwarded_for_client_cert_finger_print_enabled  = true
    x_forwarded_for_client_cert_issuer_dn_alias       = "issuer"
    x_forwarded_for_client_cert_issuer_dn_enabled     = true
    x_forwarded_for_client_cert_subject_dn_alias      = "subject"
    x_forwarded_for_client_cert_subject_dn_enabled    = true
  }
}

resource "alicloud_alb_listener" "http" {
  load_balancer_id  = alicloud_alb_load_balancer.bare.id
  listener_port     = 80
  listener_protocol = "HTTP"
  default_actions {
    type = "ForwardGroup"
    forward_group_config {
      server_group_tuples {
        server_group_id = alicloud_alb_server_group.bare.id
      }
    }
  }
  acl_config {
    acl_type = "White"
    acl_relations {
      acl_id = alicloud_alb_acl.office.id
    }
  }
}

resource "alicloud_alb_listener_additional_certificate_attachment" "shop" {
  listener_id    = alicloud_alb_listener.https.id
  certificate_id = "2-cn-hangzhou"
}

resource "alicloud_alb_acl" "office" {
  acl_name          = "office"
  resource_group_id = "rg-1"
  acl_entries {
    entry       = "192.0.2.0/24"
    description = "main"
  }
}

resource "alicloud_alb_acl_entry_attachment" "branch" {
  acl_id      = alicloud_alb_acl.office.id
  entry       = "198.51.100.0/24"
  description = "branch"
}

resource "alicloud_alb_listener_acl_attachment" "https" {
  listener_id = alicloud_alb_listener.https.id
  acl_id      = alicloud_alb_acl.office.id
  acl_type    = "White"
}

resource "alicloud_alb_rule" "api" {
  listener_id = alicloud_alb_listener.https.id
  rule_name   = "api"
  priority    = 10
  rule_conditions {
    type = "Host"
    host_config {
      values = ["api.example.com"]
    }
  }
  rule_conditions {
    type = "Path"
    path_config {
      values = ["/v1/*"]
    }
  }
  rule_conditions {
    type = "Method"
    method_config {
      values = ["GET"]
    }
  }
  rule_conditions {
    type = "SourceIp"
    source_ip_config {
      values = ["10.0.0.0/8"]
    }
  }
  rule_conditions {
    type = "Header"
    header_config {
      key    = "x-env"
      values = ["prod"]
    }
  }
  rule_actions {
    type  = "TrafficLimit"
    order = 1
    traffic_limit_config {
      qps        = 1000
      per_ip_qps = 10
    }
  }
  rule_actions {
    type  = "InsertHeader"
    order = 2
    insert_header_config {
      key        = "x-via"
      value      = "alb"
      value_type = "UserDefined"
    }
  }
  rule_actions {
    type  = "RemoveHeader"
    order = 3
    remove_header_config {
      key = "x-debug"
    }
  }
  rule_actions {
    type  = "Rewrite"
    order = 4
    rewrite_config {
      host  = "backend.example.com"
      path  = "/api"
      query = "v=1"
    }
  }
  rule_actions {
    type  = "TrafficMirror"
    order = 5
    traffic_mirror_config {
      target_type = "ForwardGroupMirror"
      mirror_group_config {
        server_group_tuples {
          server_group_id = alicloud_alb_server_group.bare.id
        }
      }
    }
  }
  rule_actions {
    type  = "Cors"
    order = 6
    cors_config {
      allow_credentials = "on"
      allow_headers     = ["x-env"]
      allow_methods     = ["GET"]
      allow_origin      = ["https://example.com"]
      expose_headers    = ["x-via"]
      max_age           = 600
    }
  }
  rule_actions {
    type  = "ForwardGroup"
    order = 7
    forward_group_config {
      server_group_tuples {
        server_group_id = alicloud_alb_server_group.web.id
        weight          = 80
      }
      server_group_sticky_session {
        enabled = true
        timeout = 300
      }
    }
  }
}

resource "alicloud_alb_rule" "moved" {
  listener_id = alicloud_alb_listener.http.id
  rule_name   = "moved"
  priority    = 20
  rule_conditions {
    type = "Cookie"
    cookie_config {
      values {
        key   = "beta"
        value = "yes"
      }
    }
  }
  rule_conditions {
    type = "QueryString"
    query_string_config {
      values {
        key   = "lang"
        value = "en"
      }
    }
  }
  rule_actions {
    type  = "Redirect"
    order = 1
    redirect_config {
      host      = "example.com"
      http_code = "301"
      path      = "/en"
      port      = "443"
      protocol  = "HTTPS"
      query     = "from=alb"
    }
  }
}

resource "alicloud_alb_rule" "sorry" {
  listener_id = alicloud_alb_listener.https.id
  rule_name   = "sorry"
  priority    = 30
  direction   = "Response"
  rule_conditions {
    type = "ResponseStatusCode"
    response_status_code_config {
      values = ["503"]
    }
  }
  rule_conditions {
    type = "ResponseHeader"
    response_header_config {
      key    = "x-state"
      values = ["down"]
    }
  }
  rule_actions {
    type  = "FixedResponse"
    order = 1
    fixed_response_config {
      content      = "Back soon"
      content_type = "text/plain"
      http_code    = "503"
    }
  }
}

resource "alicloud_alb_health_check_template" "http" {
  health_check_template_name = "http"
  health_check_codes         = ["http_2xx"]
  health_check_connect_port  = 80
  health_check_host          = "example.com"
  health_check_interval      = 5
  health_check_method        = "GET"
  health_check_path          = "/health"
  health_check_protocol      = "HTTP"
  health_check_timeout       = 3
  healthy_threshold          = 2
  unhealthy_threshold        = 4
}

output "dns_name" {
  value = alicloud_alb_load_balancer.web.dns_name
}

# The blocks from here on show what the provider drops, adds and respells.
resource "alicloud_alb_server_group" "zero" {
  server_group_name = "zero"
  vpc_id            = "vpc-1"
  health_check_config {
    health_check_enabled  = true
    health_check_interval = 0
    health_check_timeout  = 0
  }
  sticky_session_config {
    cookie_timeout = 0
  }
  connection_drain_config {
    connection_drain_enabled = true
  }
}

resource "alicloud_alb_listener" "zero" {
  load_balancer_id  = alicloud_alb_load_balancer.old_spelling.id
  listener_port     = 8080
  listener_protocol = "HTTP"
  idle_timeout      = 0
  request_timeout   = 0
  access_log_tracing_config {
    tracing_enabled = false
    tracing_sample  = 0
  }
  default_actions {
    type = "ForwardGroup"
    forward_group_config {
      server_group_tuples {
        server_group_id = alicloud_alb_server_group.zero.id
      }
    }
  }
}

resource "alicloud_alb_load_balancer" "old_spelling" {
  vpc_id                = "vpc-1"
  load_balancer_name    = "old"
  address_type          = "Intranet"
  address_ip_version    = "Ipv4"
  load_balancer_edition = "Basic"
  load_balancer_billing_config {
    pay_type = "PayAsYouGo"
  }
  zone_mappings {
    vswitch_id = "vsw-1"
    zone_id    = "cn-hangzhou-h"
  }
  zone_mappings {
    vswitch_id = "vsw-2"
    zone_id    = "cn-hangzhou-i"
  }
}

output "ip_version" {
  value = alicloud_alb_load_balancer.old_spelling.address_ip_version
}
